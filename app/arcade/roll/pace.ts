import { SPEED_FACTOR } from './rules.ts';

/** Time itself speeds up, so that a jump has the same shape at every speed. */
export interface Pace {
  speedFactor: number;
  /** The part of a step that the ticks so far have left over. */
  accumulator: number;
}

/** Lets one tick pass, and tells how many steps it runs. */
export function takeSteps(pace: Pace): number {
  const due = pace.accumulator + pace.speedFactor;
  pace.accumulator = due % 1;
  return Math.floor(due);
}

/** False if it could go no faster. */
export function speedUp(pace: Pace): boolean {
  const before = pace.speedFactor;
  pace.speedFactor = Math.min(before * SPEED_FACTOR.growth, SPEED_FACTOR.most);
  return pace.speedFactor > before;
}
