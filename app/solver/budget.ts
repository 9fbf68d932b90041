// The solver counts its work instead of timing it, so that every machine gives the same verdict.

/**
 * What each piece of work costs. The unit is a "state": one node of the A* search, which takes about 32 bytes and half a
 * microsecond. Each other cost is the larger of its memory and its time, in that unit.
 */
export const COSTS = {
  searchNode: 1,
  /** A position in an arrangement, with its five successors. */
  searchState: 3,
  /** A cell of a sparse table is 4 bytes. */
  tableCell: 1 / 8,
  /** These three are objects with a text or bigint key. The first two grow with what they list. */
  phase: 40,
  pickupInPhase: 1,
  itemSet: 20,
  itemInSet: 1,
  arrangement: 20,
  bodyInArrangement: 1,
  /** The five ticks from one position, played once and cached. */
  cachedTicks: 1,
  /** A tick that cannot be cached. Loading an arrangement, and each event in a tick, also look at every body. */
  replayedTick: 0.5,
  bodyVisited: 0.02,
  /** Settling goes over every body and plate again after each move of the robot. */
  thingSettled: 0.1,
  /** At this cost a graph's node numbers fit in the 22 bits that an edge has for them. */
  graphNode: 0.5,
  graphEdge: 0.05,
  /** One byte for each node, for each set of remaining items. */
  reachabilityMark: 1 / 16,
  fewestChangesNode: 3,
  dataFlowStep: 2,
  /** Setting up a level's model. It is charged where many edited levels are tried. */
  levelModel: 2000,
} as const;

/** The most that one search may spend. It bounds the solver's memory, so a larger budget is cut down to it. */
export const MAX_BUDGET_STATES = 2_000_000;

/** Adds up all the work done on one level. */
export class Meter {
  private total = 0;

  get states(): number {
    return this.total;
  }

  /** `cost` is one of `COSTS`. */
  charge(cost: number, count = 1): void {
    this.total += cost * count;
  }
}

/** An allowance of so many more states on a meter. */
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

  /** A share of what is left. Spending the share spends this budget too. */
  part(share: number): Budget {
    return new Budget(this.meter, (this.limit - this.meter.states) * share);
  }
}
