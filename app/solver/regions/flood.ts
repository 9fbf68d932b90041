import type { Budget } from '../limits.ts';
import { type Chart, START_NODE } from './chart.ts';
import { nodeOfLink } from './links.ts';
import type { Lack, Quest } from './quest.ts';

const NODES_PER_STATE = 16;

/** By lack: 1 for each node at which he can be with it. */
export type Flood = ReadonlyMap<Lack, Uint8Array>;

/** Follows every way from a chart's start, doors or no doors, for as long as the budget lasts. */
export function flood(chart: Chart, quest: Quest, firstLack: Lack, passesHazards: boolean, budget: Budget): Flood {
  const { starts, all } = chart.links;
  const reached = new Map<Lack, Uint8Array>();
  const seeds: [Lack, number][] = [[firstLack, START_NODE]];
  for (let seed = seeds.pop(); seed && !budget.isSpent; seed = seeds.pop()) {
    const [lack, first] = seed;
    if (!reached.has(lack)) chart.layout.meter.states += chart.nodeCount / NODES_PER_STATE;
    const marks = reached.get(lack) ?? new Uint8Array(chart.nodeCount);
    reached.set(lack, marks);
    const stack = marks[first] ? [] : [first];
    marks[first] = 1;
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      for (let at = starts[node] as number; at < (starts[node + 1] as number); at++) {
        const next = nodeOfLink(all[at] as number);
        if (marks[next]) continue;
        const touch = chart.touchAt(next);
        if (touch.hazards.length > 0 && !passesHazards) continue;
        const after = quest.after(lack, touch);
        if (after === lack) marks[next] = 1;
        if (after === lack) stack.push(next);
        else seeds.push([after, next]);
      }
    }
  }
  return reached;
}
