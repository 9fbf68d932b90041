import { type Budget, COSTS } from '../budget.ts';
import type { LevelModel } from '../level-model.ts';
import type { Arrangement, Configuration } from '../moves/arrangements.ts';
import { NORMAL, SLOW } from '../moves/commands.ts';
import type { MacroMoves, MacroMoveVisitor } from '../moves/macro-moves.ts';
import type { Position } from '../moves/positions.ts';
import type { Touch } from '../moves/touches.ts';
import { BucketQueue, EMPTY } from '../tables/bucket-queue.ts';
import { withRoom } from '../tables/growing.ts';
import { ABSENT, PairIndex } from '../tables/pair-index.ts';
import { costOf, Edges, type GraphNode, type Measure, MOST_EDGE_CHANGES, makeEdge, targetOf } from './edges.ts';

/** A cost for each node. A cost too large to hold is stored as the largest that fits, which is still a lower bound. */
export type Costs = Uint16Array;
export const UNREACHABLE = 0xffff;
/** Marks a node whose cost is not given, and is to be worked out from its successors. */
export const TO_BE_FOUND = -1;

export const START_NODE = 0 as GraphNode;

/**
 * An `exact` graph holds just what he can do without a pickup. A `relaxed` one holds all that he could do with any: it
 * passes through hazards, and it goes a pixel a tick, so it includes every position at which another pace can stop.
 */
export type GraphKind = 'exact' | 'relaxed';

export interface GraphOptions {
  readonly kind: GraphKind;
  /** Explores only the first arrangement, and stops at every change. */
  readonly keepsArrangement?: boolean;
}

/** All that Ricky can reach from a start if no enemy moves. A node is a junction in an arrangement. */
export class StateGraph {
  readonly macroMoves: MacroMoves;
  readonly edges = new Edges();
  /** Whether every node has been expanded. Nothing is known of where the others lead. */
  readonly isComplete: boolean;
  private readonly nodes = new PairIndex<GraphNode, Arrangement, Position>();
  /** A bit for each node. */
  private expanded: Int32Array = new Int32Array(64);
  private reversedEdges: Edges | undefined;

  constructor(
    readonly model: LevelModel,
    private readonly start: Configuration,
    readonly options: GraphOptions,
    budget: Budget,
  ) {
    this.macroMoves = model.macroMovesAt(options.kind === 'relaxed' ? SLOW : NORMAL);
    this.isComplete = this.explore(budget) && !options.keepsArrangement;
  }

  get nodeCount(): number {
    return this.nodes.count;
  }

  /** `ABSENT` if there is none. */
  nodeAt(arrangement: Arrangement, position: Position): GraphNode {
    return this.nodes.find(arrangement, position);
  }

  configurationOf(node: GraphNode): Configuration {
    return { arrangement: this.nodes.first(node), position: this.nodes.second(node) };
  }

  touchAt(node: GraphNode): Touch {
    return this.model.touchAt(this.nodes.first(node), this.nodes.second(node));
  }

  isExpanded(node: GraphNode): boolean {
    return ((this.expanded[node >> 5] ?? 0) & (1 << node)) !== 0;
  }

  /** Whether the graph knows what can follow a configuration: it is an expanded node, or it leads only to nodes. */
  covers({ arrangement, position }: Configuration): boolean {
    const node = this.nodeAt(arrangement, position);
    if (node !== ABSENT) return this.isExpanded(node);
    const isInScope = !this.options.keepsArrangement || arrangement === this.start.arrangement;
    let isCovered = isInScope && !this.macroMoves.isJunction(position);
    this.macroMoves.forEach(arrangement, position, (next, end) => {
      isCovered &&= this.avoids(end) || this.nodeAt(next, end) !== ABSENT;
    });
    return isCovered;
  }

  /** The cost from any position, between junctions too, given the costs from the nodes. */
  costFrom(
    arrangement: Arrangement,
    position: Position,
    measure: Measure,
    costAt: (node: GraphNode) => number,
  ): number {
    const own = this.macroMoves.isJunction(position) ? this.nodeAt(arrangement, position) : undefined;
    if (own !== undefined && own !== ABSENT) return costAt(own);
    let least = UNREACHABLE;
    this.macroMoves.forEach(arrangement, position, (next, end, ticks, changeCount) => {
      const node = this.nodeAt(next, end);
      const onward = node === ABSENT ? UNREACHABLE : costAt(node);
      if (onward === UNREACHABLE) return;
      least = Math.min(least, onward + (measure === 'ticks' ? ticks : changeCount), UNREACHABLE - 1);
    });
    return least;
  }

  /**
   * Dijkstra's algorithm, run backwards from the nodes whose cost is `given`. Each other node gets the least cost of a
   * path to one of those, plus the cost given there. A path ends at the first such node.
   */
  costsTo(measure: Measure, given: (node: GraphNode) => number): Costs {
    const costs = new Uint16Array(this.nodeCount).fill(UNREACHABLE);
    const isGiven = new Int32Array((this.nodeCount >> 5) + 1);
    const queue = new BucketQueue<GraphNode>();
    for (let node = START_NODE; node < costs.length; node++) {
      const cost = given(node);
      if (cost === TO_BE_FOUND) continue;
      (isGiven[node >> 5] as number) |= 1 << node;
      costs[node] = cost;
      if (cost !== UNREACHABLE) queue.add(node, cost);
    }
    for (let node = queue.take(); node !== EMPTY; node = queue.take()) {
      const cost = queue.priority;
      if (cost !== costs[node]) continue;
      this.reversedEdges ??= this.edges.reversed(this.nodeCount);
      const edges = this.reversedEdges;
      for (let index = edges.firstOf(node), end = edges.endOf(node); index < end; index++) {
        const edge = edges.at(index);
        const origin = targetOf(edge);
        const total = Math.min(cost + costOf(edge, measure), UNREACHABLE - 1);
        if (total >= (costs[origin] as number) || (isGiven[origin >> 5] as number) & (1 << origin)) continue;
        costs[origin] = total;
        queue.add(origin, total);
      }
    }
    return costs;
  }

  /**
   * Breadth-first over arrangements, and depth-first within each, since going from one arrangement to another is slow. It
   * returns false if it had to stop early.
   */
  private explore(budget: Budget): boolean {
    const { nodes, edges, model } = this;
    const stack: GraphNode[] = [];
    let current = this.start.arrangement;
    let fits = true;
    const addEdge: MacroMoveVisitor = (arrangement, position, ticks, changeCount, events) => {
      fits &&= changeCount <= MOST_EDGE_CHANGES;
      if (!fits || this.avoids(position)) return;
      const { count } = nodes;
      const target = nodes.add(arrangement, position);
      edges.add(makeEdge(target, ticks, changeCount), events);
      if (arrangement === current && !this.isExpanded(target)) stack.push(target);
      model.meter.charge(COSTS.graphEdge);
      model.meter.charge(COSTS.graphNode, nodes.count - count);
    };

    for (let root = nodes.add(current, this.start.position); root < nodes.count; root++) {
      current = nodes.first(root);
      if (this.options.keepsArrangement && current !== this.start.arrangement) continue;
      for (let node: GraphNode | undefined = root; node !== undefined; node = stack.pop()) {
        if (this.isExpanded(node)) continue;
        if (budget.isSpent) return false;
        this.macroMoves.forEach(current, nodes.second(node), addEdge);
        if (!fits) return false;
        edges.closeListOf(node);
        this.expanded = withRoom(this.expanded, (node >> 5) + 1);
        (this.expanded[node >> 5] as number) |= 1 << node;
      }
    }
    return true;
  }

  private avoids(position: Position): boolean {
    return this.options.kind === 'exact' && this.model.touches.isHazard(position);
  }
}
