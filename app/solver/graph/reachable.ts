import { type Budget, COSTS } from '../budget.ts';
import { type GraphNode, targetOf } from './edges.ts';
import type { Goal, RemainingItems } from './goal.ts';
import { START_NODE, type StateGraph } from './state-graph.ts';

/** The nodes at which he can be, with each set of remaining items. */
export class Reachable {
  private readonly marks = new Map<RemainingItems, Uint8Array>();

  /** A depth-first search from the graph's start, which walks on past doors, for as long as the budget lasts. */
  constructor(graph: StateGraph, goal: Goal, first: RemainingItems, passesHazards: boolean, budget: Budget) {
    const { edges } = graph;
    const roots: [RemainingItems, GraphNode][] = [[first, START_NODE]];
    for (let root = roots.pop(); root && !budget.isSpent; root = roots.pop()) {
      const [remaining, start] = root;
      if (!this.marks.has(remaining)) graph.model.meter.charge(COSTS.reachabilityMark, graph.nodeCount);
      const marks = this.marks.get(remaining) ?? new Uint8Array(graph.nodeCount);
      this.marks.set(remaining, marks);
      const stack = marks[start] ? [] : [start];
      marks[start] = 1;
      for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
        for (let index = edges.firstOf(node); index < edges.endOf(node); index++) {
          const next = targetOf(edges.at(index));
          if (marks[next]) continue;
          const touch = graph.touchAt(next);
          if (touch.hazards.length > 0 && !passesHazards) continue;
          const after = goal.after(remaining, touch);
          if (after === remaining) marks[next] = 1;
          if (after === remaining) stack.push(next);
          else roots.push([after, next]);
        }
      }
    }
  }

  get itemSets(): RemainingItems[] {
    return [...this.marks.keys()];
  }

  *nodesWith(remaining: RemainingItems): Generator<GraphNode> {
    const marks = this.marks.get(remaining) ?? [];
    for (let node = START_NODE; node < marks.length; node++) if (marks[node]) yield node;
  }
}
