import { type Budget, COSTS } from '../budget.ts';
import type { Figure } from '../limits.ts';
import { type GraphNode, targetOf } from './edges.ts';
import { endsLevel, type RemainingItems } from './goal.ts';
import type { Heuristic } from './heuristic.ts';
import { START_NODE, UNREACHABLE } from './state-graph.ts';

const ALL_EVENTS = -1;

/**
 * The watched events that happen in every win on the heuristic's graph, or null if it has no win. This is the same as
 * forbidding each event in turn and finding no win, but it settles them all in one pass. It is a "must" data-flow analysis:
 * each node keeps the events that are on all the paths to it, and that set only shrinks.
 */
export function eventsInEveryWin(heuristic: Heuristic, first: RemainingItems, budget: Budget): Figure<number> {
  const { graph, goal } = heuristic;
  const { edges, nodeCount } = graph;
  const layers = new Map<RemainingItems, { readonly events: Int32Array; readonly isReached: Uint8Array }>();
  const worklist: [RemainingItems, GraphNode][] = [];
  let inEveryWin: number | null = null;

  const reach = (before: RemainingItems, node: GraphNode, events: number): void => {
    const remaining = goal.after(before, graph.touchAt(node));
    if (heuristic.costAt(remaining, node) === UNREACHABLE) return;
    if (endsLevel(remaining, graph.touchAt(node))) {
      if (remaining.count === 0) inEveryWin = (inEveryWin ?? ALL_EVENTS) & events;
      return;
    }
    if (!layers.has(remaining)) {
      layers.set(remaining, {
        events: new Int32Array(nodeCount).fill(ALL_EVENTS),
        isReached: new Uint8Array(nodeCount),
      });
      graph.model.meter.charge(COSTS.tableCell, nodeCount);
    }
    const layer = layers.get(remaining) as { events: Int32Array; isReached: Uint8Array };
    const common = (layer.events[node] as number) & events;
    if (layer.isReached[node] && common === layer.events[node]) return;
    layer.isReached[node] = 1;
    layer.events[node] = common;
    worklist.push([remaining, node]);
    graph.model.meter.charge(COSTS.dataFlowStep);
  };

  reach(first, START_NODE, 0);
  // Once no event is left in common, more wins can change nothing.
  for (let next = 0; next < worklist.length && inEveryWin !== 0 && !budget.isSpent; next++) {
    const [remaining, node] = worklist[next] as [RemainingItems, GraphNode];
    const events = layers.get(remaining)?.events[node] as number;
    for (let index = edges.firstOf(node); index < edges.endOf(node); index++) {
      reach(remaining, targetOf(edges.at(index)), events | edges.eventsAt(index));
    }
  }
  return { value: inEveryWin, isProven: inEveryWin === 0 || (graph.isComplete && !budget.isSpent) };
}
