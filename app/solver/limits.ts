import { TIME_BONUS_TICKS } from '../game/rules.ts';

/** A route has to win before the time bonus runs out: two minutes. */
export const HORIZON_TICKS = TIME_BONUS_TICKS;
/** Later than any tick that a search looks at, and still a 16-bit number. */
export const NEVER = 30_000;

export const MAX_SLACK_TICKS = 30;

/** For one seed. It is what bounds the solver's memory, so a larger budget is cut down to it. */
export const MAX_BUDGET_STATES = 2_000_000;

export interface SolverOptions {
  readonly budgetStates?: number;
}

/** Counts states, not time, so that every machine gives the same verdict. */
export class Budget {
  statesLeft: number;

  constructor(states: number = MAX_BUDGET_STATES) {
    this.statesLeft = Math.min(states, MAX_BUDGET_STATES);
  }

  get isSpent(): boolean {
    return !(this.statesLeft > 0);
  }
}
