import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { CellGraph, CellNode } from './cell-graph.ts';

const WIN = -1;

/**
 * A player who does not think, as a measure of whether a level needs thought. The states that he can move between freely,
 * with nothing changed, are one situation. A situation with one way out is passed through. From any other he takes a win if
 * one is offered, and otherwise goes at random to a situation that he has not been in and that has a way out. If there is
 * none, the try is lost.
 */
export class CarelessPlayer {
  /** By situation: where its ways out lead, after passing through all that have only one. */
  private readonly exits: (readonly number[])[];
  private readonly start: number | undefined;
  /** The situations from which some way leads to a win, and the win itself. */
  private readonly hopeful = new Set([WIN]);

  constructor({ nodes }: CellGraph) {
    const situationOf = stronglyConnected(nodes);
    const direct: Set<number>[] = [];
    for (const { id, edges } of nodes) {
      const situation = situationOf[id] as number;
      direct[situation] ??= new Set();
      for (const { to } of edges) direct[situation].add(to ? (situationOf[to.id] as number) : WIN);
      direct[situation].delete(situation);
    }
    const passThrough = (from: number): number | undefined => {
      let situation = from;
      // Going round in a circle of single ways out is a dead end too.
      for (let count = 0; direct[situation]?.size === 1; count++) {
        if (count > direct.length) return undefined;
        [situation = WIN] = direct[situation] as Set<number>;
      }
      return situation === WIN || direct[situation]?.size ? situation : undefined;
    };
    const ends = direct.map((_, situation) => passThrough(situation));
    this.exits = direct.map((exits) => [
      ...new Set([...exits].flatMap((exit) => (exit === WIN ? WIN : (ends[exit] ?? [])))),
    ]);
    this.start = ends[situationOf[0] as number];

    const entrances = new Map<number, number[]>();
    for (const [situation, exits] of this.exits.entries()) {
      for (const exit of exits) entrances.get(exit)?.push(situation) ?? entrances.set(exit, [situation]);
    }
    for (const situation of this.hopeful) for (const before of entrances.get(situation) ?? []) this.hopeful.add(before);
  }

  /**
   * How many of so many tries he can expect to win. They are the same tries every time. This is importance sampling: a try
   * takes only hopeful exits, and counts for the chance that he would have done so. A few tries then tell even long odds.
   */
  winsIn(tries: number): number {
    const random = xoroshiro128plus(1);
    const lastTryIn = new Int32Array(this.exits.length);
    let wins = 0;
    for (let attempt = 1; attempt <= tries; attempt++) {
      let [situation, chance] = [this.start, 1];
      while (situation !== undefined && situation !== WIN) {
        lastTryIn[situation] = attempt;
        const exits = this.exits[situation] as readonly number[];
        const open = exits.includes(WIN) ? [WIN] : exits.filter((exit) => lastTryIn[exit] !== attempt);
        const hopeful = open.filter((exit) => this.hopeful.has(exit));
        chance *= hopeful.length / open.length;
        situation = hopeful.length > 1 ? hopeful[uniformInt(random, 0, hopeful.length - 1)] : hopeful[0];
      }
      if (situation === WIN) wins += chance;
    }
    return wins;
  }
}

/** By node: its strongly connected component, over the edges that change nothing. It is Kosaraju's algorithm. */
function stronglyConnected(nodes: readonly CellNode[]): Int32Array {
  const forward: number[][] = nodes.map(() => []);
  const backward: number[][] = nodes.map(() => []);
  for (const { id, edges } of nodes) {
    for (const { to, isChange } of edges) {
      if (!to || isChange) continue;
      forward[id]?.push(to.id);
      backward[to.id]?.push(id);
    }
  }

  const finished: number[] = [];
  const isSeen = new Uint8Array(nodes.length);
  for (const { id } of nodes) {
    const stack = isSeen[id] ? [] : [id];
    for (let node = stack.at(-1); node !== undefined; node = stack.at(-1)) {
      isSeen[node] = 1;
      const next = forward[node]?.pop();
      if (next === undefined) finished.push(stack.pop() as number);
      else if (!isSeen[next]) stack.push(next);
    }
  }

  const components = new Int32Array(nodes.length).fill(-1);
  let count = 0;
  for (const root of finished.reverse()) {
    if (components[root] !== -1) continue;
    const stack = [root];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (components[node] !== -1) continue;
      components[node] = count;
      stack.push(...(backward[node] as number[]));
    }
    count++;
  }
  return components;
}
