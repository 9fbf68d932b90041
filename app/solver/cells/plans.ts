// Paths through a cell graph.

import type { IdeaBits } from '../../game/ideas/watch.ts';
import { type Cell, cellsWith, type Grid, SYMBOLS } from '../../game/level.ts';
import { nearestCell } from '../moves/positions.ts';
import type { CellEdge, CellGraph, CellNode } from './cell-graph.ts';

export type Plan = readonly CellEdge[];

/** The plan of the fewest moves, from a node up to an edge that is wanted. It is found breadth-first. */
export function shortestPlan(
  { nodes }: CellGraph,
  start: CellNode,
  isWanted: (edge: CellEdge) => boolean,
  forbidden: IdeaBits = 0,
): Plan | undefined {
  const cameBy: (CellEdge | undefined)[] = new Array(nodes.length).fill(undefined);
  const queue = [start];
  for (const node of queue) {
    for (const edge of node.edges) {
      if (edge.ideas & forbidden) continue;
      if (isWanted(edge)) return planEndingIn(edge, cameBy);
      if (!edge.to || edge.to === start || cameBy[edge.to.id]) continue;
      cameBy[edge.to.id] = edge;
      queue.push(edge.to);
    }
  }
  return undefined;
}

export function shortestWin(graph: CellGraph, forbidden: IdeaBits = 0, start = graph.nodes[0]): Plan | undefined {
  return start && shortestPlan(graph, start, isWin, forbidden);
}

export function ideasOfPlan(plan: Plan): IdeaBits {
  return plan.reduce((bits, { ideas }) => bits | ideas, 0);
}

/** The ideas of a winning plan that no win can do without. Each win that avoids one of them rules out all that it lacks. */
export function ideasInEveryWin(graph: CellGraph, win: Plan): IdeaBits {
  let candidates = ideasOfPlan(win) & ~graph.ideasAlreadySo;
  for (let bit = 1; bit !== 0; bit <<= 1) {
    const without = candidates & bit ? shortestWin(graph, bit) : undefined;
    if (without) candidates &= ideasOfPlan(without);
  }
  return candidates;
}

export interface ObviousPlan {
  readonly plan: Plan;
  /** `stuck`: no win is left at its end. `short`: it does not win, but he could still put that right. */
  readonly result: 'wins' | 'short' | 'stuck';
}

/** What comes to mind first: the nearest way to the key, and then the nearest way to a door, robot or no robot. */
export function obviousPlan(graph: CellGraph, grid: Grid): ObviousPlan | undefined {
  const [start] = graph.nodes;
  const toKey = start && shortestPlan(graph, start, ({ to }) => !to || to.remaining.opensDoors);
  const withKey = toKey?.at(-1)?.to;
  if (!toKey || !withKey) return toKey && { plan: toKey, result: 'wins' };

  const doors = cellsWith(grid, SYMBOLS.door);
  const isDoor = ({ column, row }: Cell): boolean => doors.some((door) => door.column === column && door.row === row);
  const plan = [...toKey, ...(shortestPlan(graph, withKey, ({ to }) => !to || isDoor(nearestCell(to.position))) ?? [])];
  const end = plan.at(-1)?.to;
  if (!end) return { plan, result: 'wins' };
  return { plan, result: shortestWin(graph, 0, end) ? 'short' : 'stuck' };
}

function isWin({ to }: CellEdge): boolean {
  return to === null;
}

function planEndingIn(last: CellEdge, cameBy: readonly (CellEdge | undefined)[]): Plan {
  const plan: CellEdge[] = [];
  for (let edge: CellEdge | undefined = last; edge; edge = cameBy[edge.from.id]) plan.push(edge);
  return plan.reverse();
}
