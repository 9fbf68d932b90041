import { bitAt } from '../../game/changes.ts';
import { clamp } from '../../game/geometry.ts';
import type { Arrangement } from '../moves/arrangements.ts';
import type { Position } from '../moves/positions.ts';
import type { Touch } from '../moves/touches.ts';
import type { GraphNode, Measure } from './edges.ts';
import { endsLevel, type Goal, type RemainingItems } from './goal.ts';
import { type Costs, START_NODE, type StateGraph, TO_BE_FOUND, UNREACHABLE } from './state-graph.ts';

/** A group of n items needs 2^n tables. The groups are sized so that their tables hold about this many costs. */
const MOST_COSTS = 1_500_000;
const GROUP_SIZES = { least: 2, most: 10 };
const MOST_GROUPS = 3;

/** In a greedy search, fetching one more item is worth as much as being this many ticks nearer to a win. */
export const GREEDY_TICKS_PER_ITEM = 2000;

export interface HeuristicOptions {
  readonly measure: Measure;
  readonly passesHazards?: boolean;
  /** Counts every unexpanded node as a win. On an incomplete graph, only this gives a true lower bound. */
  readonly isOptimistic?: boolean;
}

/**
 * A lower bound on the cost of winning, from anywhere on a state graph: a pattern database, with one table of costs for
 * each set of remaining items. With few items the cost is exact for a level whose enemies stand still. With many, the
 * items are split into groups and the largest group's cost is taken, which is still a lower bound.
 */
export class Heuristic {
  readonly isExact: boolean;
  private readonly groups: readonly bigint[];
  private itemsOnGraph: bigint | undefined;
  /** Both are by the id of the remaining items. */
  private readonly tables = new Map<number, Costs>();
  private readonly tablesOfGroups = new Map<number, readonly Costs[]>();

  constructor(
    readonly graph: StateGraph,
    readonly goal: Goal,
    private readonly options: HeuristicOptions,
  ) {
    const fitting = Math.floor(Math.log2(MOST_COSTS / graph.nodeCount));
    const size = clamp(fitting, GROUP_SIZES.least, GROUP_SIZES.most);
    this.isExact = goal.itemCount <= size;
    const groupSize = this.isExact ? size : Math.max(size - 2, GROUP_SIZES.least);
    // Several groups are used only if the graph is small enough for their tables to fit.
    const groupCount = Math.min(Math.ceil(goal.itemCount / groupSize), fitting > size - 1 ? MOST_GROUPS : 1);
    this.groups = Array.from(
      { length: groupCount },
      (_, group) => (bitAt(groupSize) - 1n) << BigInt(group * groupSize),
    );
  }

  /** Another heuristic on the same graph, for the same goal. */
  with(options: Partial<HeuristicOptions>): Heuristic {
    return new Heuristic(this.graph, this.goal, { ...this.options, ...options });
  }

  /** It makes no difference whether `remaining` still includes the items that lie at the node. */
  costAt(remaining: RemainingItems, node: GraphNode): number {
    const tables = this.tablesOfGroups.get(remaining.id) ?? this.findTables(remaining);
    let cost = tables.length === 0 ? UNREACHABLE : 0;
    for (const costs of tables) cost = Math.max(cost, costs[node] as number);
    return cost;
  }

  /** The same from any position, between junctions too. */
  costFrom(before: RemainingItems, arrangement: Arrangement, position: Position): number {
    const touch = this.graph.model.touchAt(arrangement, position);
    const remaining = this.goal.after(before, touch);
    if (this.isDeadly(touch)) return UNREACHABLE;
    if (endsLevel(remaining, touch)) return remaining.count === 0 ? 0 : UNREACHABLE;
    return this.graph.costFrom(arrangement, position, this.options.measure, (node) => this.costAt(remaining, node));
  }

  /** Whether each of the items lies somewhere on the graph. */
  canReachEach({ bits }: RemainingItems): boolean {
    if (this.itemsOnGraph === undefined) {
      const touches = new Set<Touch>();
      for (let node = START_NODE; node < this.graph.nodeCount; node++) touches.add(this.graph.touchAt(node));
      this.itemsOnGraph = [...touches].reduce((all, touch) => all | this.goal.itemsIn(touch), 0n);
    }
    return (bits & ~this.itemsOnGraph) === 0n;
  }

  private findTables(remaining: RemainingItems): readonly Costs[] {
    // The groups may leave some items out, so check apart that none is out of reach.
    const needsCheck = !this.isExact && (this.graph.isComplete || !this.options.isOptimistic);
    const isHopeless = needsCheck && !this.canReachEach(remaining);
    const tables = isHopeless ? [] : this.groups.map((group) => this.tableFor(this.goal.setOf(remaining.bits & group)));
    this.tablesOfGroups.set(remaining.id, tables);
    return tables;
  }

  private tableFor(remaining: RemainingItems): Costs {
    const { graph, goal, options } = this;
    const costs =
      this.tables.get(remaining.id) ??
      graph.costsTo(options.measure, (node) => {
        const touch = graph.touchAt(node);
        if (this.isDeadly(touch)) return UNREACHABLE;
        const after = goal.after(remaining, touch);
        if (after !== remaining) return this.tableFor(after)[node] as number;
        if (touch.doors.length > 0 && remaining.count === 0) return 0;
        // An open door would end the level too soon. A table for one group cannot tell whether the doors are open.
        if (this.isExact && endsLevel(remaining, touch)) return UNREACHABLE;
        return options.isOptimistic && !graph.isExpanded(node) ? 0 : TO_BE_FOUND;
      });
    this.tables.set(remaining.id, costs);
    return costs;
  }

  private isDeadly({ hazards }: Touch): boolean {
    return hazards.length > 0 && !this.options.passesHazards;
  }
}
