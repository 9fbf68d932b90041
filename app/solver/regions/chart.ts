import type { Layout } from '../layout.ts';
import type { Budget } from '../limits.ts';
import { NORMAL, SLOW } from '../moves/commands.ts';
import type { Touch } from '../moves/touches.ts';
import { BucketQueue, EMPTY } from '../tables/bucket-queue.ts';
import { ABSENT, PairIndex } from '../tables/pair-index.ts';
import type { Hops } from './hops.ts';
import { costOfLink, Links, type Measure, makeLink, nodeOfLink } from './links.ts';

/** A cost for each node. Longer ways than it can hold count as the longest, which is still no overestimate. */
export type Costs = Uint16Array;
export const NO_WAY = 0xffff;
/** A node whose cost is to be worked out from its neighbours'. */
export const OPEN = -1;

export const START_NODE = 0;

/** They keep the nodes within the bits that a link has for them. */
const COST_STATES = { node: 0.5, link: 0.05 };

export interface ChartOptions {
  /**
   * `plain` is just what he can do with no pickup. `loose` holds all that he can do with any: it goes a pixel a tick,
   * which stops wherever another pace does, and it goes through hazards.
   */
  readonly kind: 'plain' | 'loose';
  /** It goes no further than the first change of arrangement. */
  readonly staysIn?: boolean;
}

export interface Whereabouts {
  readonly arrangement: number;
  readonly place: number;
}

/** Where Ricky can get to from some start, were there no moving enemies. A node is a junction in an arrangement. */
export class Chart {
  readonly hops: Hops;
  readonly links = new Links();
  /** Whether every node has been explored. Nothing is known of where the others lead. */
  readonly isComplete: boolean;
  private readonly nodes = new PairIndex();
  private readonly exploredCount: number;
  private backLinks: Links | undefined;

  constructor(
    readonly layout: Layout,
    private readonly start: Whereabouts,
    private readonly options: ChartOptions,
    budget: Budget,
  ) {
    const { nodes, links } = this;
    const { touches, meter } = layout;
    const isLoose = options.kind === 'loose';
    this.hops = layout.hopsAt(isLoose ? SLOW : NORMAL);
    const link = (arrangement: number, place: number, ticks: number, changeCount: number): void => {
      if (!isLoose && touches.isHazard(place)) return;
      const { count } = nodes;
      links.add(makeLink(nodes.add(arrangement, place), ticks, changeCount));
      meter.states += nodes.count > count ? COST_STATES.node + COST_STATES.link : COST_STATES.link;
    };

    nodes.add(start.arrangement, start.place);
    for (let node = 0; node < nodes.count && !budget.isSpent; node++) {
      if (this.isInScope(node)) this.hops.forEach(nodes.first(node), nodes.second(node), link);
      links.closeNode();
    }
    this.exploredCount = links.nodeCount;
    this.isComplete = this.exploredCount === nodes.count && !options.staysIn;
    while (links.nodeCount < nodes.count) links.closeNode();
  }

  get nodeCount(): number {
    return this.nodes.count;
  }

  /** `ABSENT` if it is not a node. */
  nodeAt(arrangement: number, place: number): number {
    return this.nodes.find(arrangement, place);
  }

  arrangementOf(node: number): number {
    return this.nodes.first(node);
  }

  placeOf(node: number): number {
    return this.nodes.second(node);
  }

  touchAt(node: number): Touch {
    return this.layout.touches.at(this.placeOf(node));
  }

  isExplored(node: number): boolean {
    return node < this.exploredCount && this.isInScope(node);
  }

  /** Whether it can tell of a place: that is an explored node, or leads only to nodes. */
  covers({ arrangement, place }: Whereabouts): boolean {
    const node = this.nodeAt(arrangement, place);
    if (node !== ABSENT) return this.isExplored(node);
    let isCovered = !this.hops.isJunction(place) && (!this.options.staysIn || arrangement === this.start.arrangement);
    this.hops.forEach(arrangement, place, (next, target) => {
      isCovered &&= this.nodeAt(next, target) !== ABSENT;
    });
    return isCovered;
  }

  /** The cost from any place, given those from the nodes. */
  costFrom(arrangement: number, place: number, measure: Measure, costAt: (node: number) => number): number {
    const own = this.hops.isJunction(place) ? this.nodeAt(arrangement, place) : ABSENT;
    if (own !== ABSENT) return costAt(own);
    let least = NO_WAY;
    this.hops.forEach(arrangement, place, (next, target, ticks, changeCount) => {
      const node = this.nodeAt(next, target);
      const onward = node === ABSENT ? NO_WAY : costAt(node);
      if (onward !== NO_WAY) least = Math.min(least, onward + (measure === 'ticks' ? ticks : changeCount), NO_WAY - 1);
    });
    return least;
  }

  /** The least cost from each node to one whose cost is `given`, plus that. A way ends at the first such node. */
  costsTo(measure: Measure, given: (node: number) => number): Costs {
    const costs = new Uint16Array(this.nodeCount).fill(NO_WAY);
    const isGiven = new Uint8Array(this.nodeCount);
    const queue = new BucketQueue();
    for (let node = 0; node < costs.length; node++) {
      const cost = given(node);
      if (cost === OPEN) continue;
      isGiven[node] = 1;
      costs[node] = cost;
      if (cost !== NO_WAY) queue.add(node, cost);
    }
    for (let node = queue.take(); node !== EMPTY; node = queue.take()) {
      const cost = queue.priority;
      if (cost !== costs[node]) continue;
      this.backLinks ??= this.links.reversed();
      const { starts, all } = this.backLinks;
      for (let at = starts[node] as number; at < (starts[node + 1] as number); at++) {
        const origin = nodeOfLink(all[at] as number);
        const total = Math.min(cost + costOfLink(all[at] as number, measure), NO_WAY - 1);
        if (total >= (costs[origin] as number) || isGiven[origin]) continue;
        costs[origin] = total;
        queue.add(origin, total);
      }
    }
    return costs;
  }

  private isInScope(node: number): boolean {
    return !this.options.staysIn || this.arrangementOf(node) === this.start.arrangement;
  }
}
