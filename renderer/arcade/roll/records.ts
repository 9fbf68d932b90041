import { profile } from '../../host/profile.ts';

/** The id of Roll's high-score table. */
export const ROLL_ID = 'roll';

/** Six digits at most, which are easy to pass on. */
export function drawCourseSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

export function bestDistance(): number {
  return profile.read('progress').rollDistance;
}

export function recordDistance(distance: number): void {
  if (distance <= bestDistance()) return;
  void profile.save({ to: 'progress', rollDistance: distance });
}
