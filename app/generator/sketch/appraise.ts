import { BucketQueue, EMPTY } from '../../solver/tables/bucket-queue.ts';
import { ITEMS, WAYS } from './cell-moves.ts';
import { type StateGraph, WON } from './explore.ts';

/** The way to a win with the fewest changes, and then the fewest moves. */
export interface Solution {
  readonly changes: number;
  readonly moves: readonly number[];
  /** Where he stands before each. */
  readonly cells: readonly number[];
  readonly motifs: number;
}

export interface Appraisal {
  readonly win: Solution | undefined;
  readonly gemWin: Solution | undefined;
  readonly reachesKey: boolean;
  /** The changes open to him along the win that lose the level, each counted once however often it is open. */
  readonly traps: number;
  /** Whether any change at all can lose it. Pushing a crate into a corner is a trap, but does not count as a change. */
  readonly hasWrongChange: boolean;
  /** Whether he loses by going straight for the key. */
  readonly rushLoses: boolean;
}

/** More moves than any sensible win has. */
const CHANGE_COST = 256;

export function stateOf(move: number): number {
  return Math.floor(move / WAYS.length);
}

export function appraise(graph: StateGraph): Appraisal {
  const [win, gemWin] = solutionsOf(graph);
  const { arrangementOf, cellOf, heldOf, targets } = graph;
  const nearestWithKey = heldOf.findIndex((held) => held & ITEMS.key);
  const facts = { win, gemWin, reachesKey: nearestWithKey >= 0 };
  if (!win) return { ...facts, traps: 0, hasWrongChange: false, rushLoses: false };

  const isAlive = aliveIn(graph);
  const stages = new Set(win.moves.map((move) => arrangementOf[stateOf(move)]));
  const traps = new Set<number>();
  let hasWrongChange = false;
  for (let move = 0; move < targets.length; move++) {
    const state = stateOf(move);
    const target = targets[move] as number;
    if (target < 0 || isAlive[target] || !isAlive[state] || arrangementOf[target] === arrangementOf[state]) continue;
    hasWrongChange ||= graph.changeCounts[move] !== 0;
    if (stages.has(arrangementOf[state])) traps.add((cellOf[state] as number) * WAYS.length + (move % WAYS.length));
  }
  return { ...facts, traps: traps.size, hasWrongChange, rushLoses: nearestWithKey >= 0 && !isAlive[nearestWithKey] };
}

function solutionsOf({ cellOf, targets, changeCounts, motifs, gemWins }: StateGraph): (Solution | undefined)[] {
  const costs = new Int32Array(cellOf.length).fill(2 ** 30).fill(0, 0, 1);
  const cameBy = new Int32Array(cellOf.length).fill(-1);
  const ends = [0, 1].map(() => ({ move: -1, cost: 2 ** 30 }));
  const queue = new BucketQueue();
  queue.add(0, 0);
  for (let state = queue.take(); state !== EMPTY; state = queue.take()) {
    const soFar = queue.priority;
    if (soFar !== costs[state]) continue;
    for (let move = state * WAYS.length; move < (state + 1) * WAYS.length; move++) {
      const target = targets[move] as number;
      const cost = soFar + 1 + CHANGE_COST * (changeCounts[move] as number);
      if (target === WON) {
        for (const end of ends.slice(0, gemWins.has(move) ? 2 : 1))
          if (cost < end.cost) Object.assign(end, { move, cost });
      } else if (target >= 0 && cost < (costs[target] as number)) {
        costs[target] = cost;
        cameBy[target] = move;
        queue.add(target, cost);
      }
    }
  }
  return ends.map((end) => {
    const moves: number[] = [];
    for (let { move } = end; move >= 0; move = cameBy[stateOf(move)] as number) moves.push(move);
    const changes = moves.reduce((sum, move) => sum + (changeCounts[move] as number), 0);
    const seen = moves.reduce((all, move) => all | (motifs[move] as number), 0);
    const cells = moves.reverse().map((move) => cellOf[stateOf(move)] as number);
    return moves.length > 0 ? { changes, moves, cells, motifs: seen } : undefined;
  });
}

/** By state: whether a win is left. */
function aliveIn({ cellOf, targets }: StateGraph): Uint8Array {
  const isAlive = new Uint8Array(cellOf.length);
  // The moves into each state, as linked lists.
  const [firstIn, nextIn] = [new Int32Array(cellOf.length).fill(-1), new Int32Array(targets.length)];
  const stack: number[] = [];
  targets.forEach((target, move) => {
    if (target === WON) stack.push(stateOf(move));
    if (target < 0) return;
    nextIn[move] = firstIn[target] as number;
    firstIn[target] = move;
  });
  for (let state = stack.pop(); state !== undefined; state = stack.pop()) {
    if (isAlive[state]) continue;
    isAlive[state] = 1;
    for (let move = firstIn[state] as number; move >= 0; move = nextIn[move] as number) stack.push(stateOf(move));
  }
  return isAlive;
}
