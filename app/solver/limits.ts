import { TIME_BONUS_TICKS } from '../game/rules.ts';

/** Among moving enemies, a route has to win before the time bonus runs out: two minutes. */
export const HORIZON_TICKS = TIME_BONUS_TICKS;
/** Later than any tick that a search looks at, and still a small integer. */
export const NEVER = 500_000_000;
/** The deadline where nothing moves, and so there is no limit. */
export const ENDLESS_TICKS = NEVER / 2;

export const MAX_SLACK_TICKS = 30;

/** For one search. It is what bounds the solver's memory, so a larger budget is cut down to it. */
export const MAX_BUDGET_STATES = 2_000_000;

export interface SolverOptions {
  readonly budgetStates?: number;
}

/** Counts all the work done on one level. It counts states, not time, so that every machine gives the same verdict. */
export class Meter {
  states = 0;
}

/** So many more states on the meter, from now. */
export class Budget {
  private readonly limit: number;

  constructor(
    private readonly meter: Meter,
    states: number = MAX_BUDGET_STATES,
  ) {
    this.limit = meter.states + Math.min(states, MAX_BUDGET_STATES);
  }

  get isSpent(): boolean {
    return !(this.meter.states < this.limit);
  }

  /** A share of what is left. Spending it spends this too. */
  part(share: number): Budget {
    return new Budget(this.meter, (this.limit - this.meter.states) * share);
  }
}

/** A figure, or the best that was found before the budget ran out. */
export interface Figure<Value> {
  readonly value: Value | null;
  readonly isProven: boolean;
}
