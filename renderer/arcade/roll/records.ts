import { save, stored, withEntry } from '../../host/profile.ts';

/** Of the high-score table, and of the best distance. */
export const ROLL_ID = 'roll';

/** Six digits at most, which are easy to pass on. */
export function drawCourseSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

export function bestDistance(): number {
  return stored.progress.value.reached[ROLL_ID] ?? 0;
}

export function recordDistance(distance: number): void {
  if (distance <= bestDistance()) return;
  void save('progress', { reached: withEntry(stored.progress.value.reached, ROLL_ID, distance) });
}
