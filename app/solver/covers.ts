import type { Budget } from './limits.ts';

/** A cover is paid for out of the budget at this rate, which makes a state of either kind weigh about the same. */
const SPOTS_PER_STATE = 8;

/** By spot: the last tick at which Ricky is known to be able to be there, in one phase. */
export type Cover = Int16Array;

/** Hands out the same covers to search after search: left to the garbage collector, they would pile up. */
export class CoverPool {
  private readonly covers: Cover[] = [];
  private usedCount = 0;

  constructor(private readonly spotCount: number) {}

  restart(): void {
    this.usedCount = 0;
  }

  take(budget: Budget): Cover {
    budget.statesLeft -= Math.ceil(this.spotCount / SPOTS_PER_STATE);
    const cover = this.covers[this.usedCount] ?? new Int16Array(this.spotCount);
    this.covers[this.usedCount++] = cover;
    return cover.fill(-1);
  }
}
