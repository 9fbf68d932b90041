import { TICKS_PER_SECOND } from '../game/rules.ts';

export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

/** Among moving enemies a search looks only so far ahead. The long horizon is tried where the short one settles nothing. */
export const SHORT_HORIZON_TICKS = 2 * TICKS_PER_MINUTE;
export const LONG_HORIZON_TICKS = 5 * TICKS_PER_MINUTE;

/** Later than any tick that a search looks at, and still a small integer. */
export const NEVER = 500_000_000;
/** The deadline where no enemy moves, so that time makes no difference. */
export const NO_DEADLINE = NEVER / 2;

export const MAX_SLACK_TICKS = 30;

/** A number about a level, or the best that was found before the budget ran out. */
export interface Figure<Value> {
  readonly value: Value | null;
  readonly isProven: boolean;
}
