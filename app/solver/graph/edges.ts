import type { Id } from '../id.ts';
import { PagedArray } from '../tables/paged-array.ts';

export type GraphNode = Id<'graph-node'>;
/** The node at its far end, its ticks and its changes, packed into 32 bits. */
export type Edge = Id<'edge'>;

export type Measure = 'ticks' | 'changes';

const NODE_BITS = 22;
/** A macro move crosses at most one cell, which takes 20 ticks at the slowest pace. */
const TICK_BITS = 5;
export const MOST_EDGE_CHANGES = 2 ** (32 - NODE_BITS - TICK_BITS) - 1;

/** A budget pays for at most 40 million edges, so a list's start fits in the other 26 bits. */
const LENGTH_BITS = 6;
const LONG = (1 << LENGTH_BITS) - 1;

export function makeEdge(target: GraphNode, ticks: number, changeCount: number): Edge {
  return (target | (ticks << NODE_BITS) | (changeCount << (NODE_BITS + TICK_BITS))) as Edge;
}

export function targetOf(edge: Edge): GraphNode {
  return (edge & ((1 << NODE_BITS) - 1)) as GraphNode;
}

export function costOf(edge: Edge, measure: Measure): number {
  return measure === 'ticks' ? (edge >> NODE_BITS) & ((1 << TICK_BITS) - 1) : edge >>> (NODE_BITS + TICK_BITS);
}

/** All the adjacency lists in one array. A node's edges are those from `firstOf(node)` up to `endOf(node)`. */
export class Edges {
  private size = 0;
  private listStart = 0;
  /** By node: where its list starts, and its length. It is 0 until the node has a list. */
  private readonly lists = new PagedArray();
  /** The few lengths that are too large for their bits. */
  private readonly longLengths = new Map<GraphNode, number>();
  private readonly all = new PagedArray();
  /** The watched events on each edge. It stays empty unless there are any. */
  private readonly events = new PagedArray();

  firstOf(node: GraphNode): number {
    return this.lists.get(node) >>> LENGTH_BITS;
  }

  endOf(node: GraphNode): number {
    const list = this.lists.get(node);
    return (list >>> LENGTH_BITS) + ((list & LONG) === LONG ? (this.longLengths.get(node) as number) : list & LONG);
  }

  at(index: number): Edge {
    return this.all.get(index) as Edge;
  }

  eventsAt(index: number): number {
    return this.events.get(index);
  }

  /** Adds to the list that is being built. Several commands often make the same move, which is kept only once. */
  add(edge: Edge, events: number): void {
    const last = this.size - 1;
    if (last >= this.listStart && this.at(last) === edge && this.eventsAt(last) === events) return;
    if (events !== 0) this.events.set(this.size, events);
    this.all.set(this.size++, edge);
  }

  /** Gives the node all the edges that have been added since the last call. */
  closeListOf(node: GraphNode): void {
    this.setList(node, this.listStart, this.size - this.listStart);
    this.listStart = this.size;
  }

  /** The transposed graph, built by a counting sort. */
  reversed(nodeCount: number): Edges {
    const reversed = new Edges();
    // Each entry of `lists` holds first a count, and then the next free place in that list.
    const { lists, all } = reversed;
    for (let index = 0; index < this.listStart; index++) {
      const next = targetOf(this.at(index)) + 1;
      lists.set(next, lists.get(next) + 1);
    }
    for (let node = 1; node < nodeCount; node++) lists.set(node, lists.get(node) + lists.get(node - 1));
    for (let node = 0 as GraphNode; node < nodeCount; node++) {
      for (let index = this.firstOf(node), end = this.endOf(node); index < end; index++) {
        const edge = this.at(index);
        const target = targetOf(edge);
        const place = lists.get(target);
        lists.set(target, place + 1);
        all.set(place, edge - target + node);
      }
    }
    for (let node = 0 as GraphNode, start = 0; node < nodeCount; node++) {
      const end = lists.get(node);
      reversed.setList(node, start, end - start);
      start = end;
    }
    return reversed;
  }

  private setList(node: GraphNode, start: number, length: number): void {
    this.lists.set(node, (start << LENGTH_BITS) | Math.min(length, LONG));
    if (length >= LONG) this.longLengths.set(node, length);
  }
}
