import type { Id } from '../id.ts';
import { withRoom } from '../tables/growing.ts';

export type GraphNode = Id<'graph-node'>;
/** The node at its far end, its ticks and its changes, packed into 32 bits. */
export type Edge = Id<'edge'>;

export type Measure = 'ticks' | 'changes';

const NODE_BITS = 22;
/** A macro move crosses at most one cell, which takes 20 ticks at the slowest pace. */
const TICK_BITS = 5;
export const MOST_EDGE_CHANGES = 2 ** (32 - NODE_BITS - TICK_BITS) - 1;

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
  /** By node. Both are 0 until it has a list. */
  private starts: Int32Array = new Int32Array(1024);
  private ends: Int32Array = new Int32Array(1024);
  private all: Int32Array = new Int32Array(4096);

  /** The watched events on each edge. It stays empty unless there are any. */
  private events: Int32Array = new Int32Array(0);

  firstOf(node: GraphNode): number {
    return this.starts[node] ?? 0;
  }

  endOf(node: GraphNode): number {
    return this.ends[node] ?? 0;
  }

  at(index: number): Edge {
    return this.all[index] as Edge;
  }

  eventsAt(index: number): number {
    return index < this.events.length ? (this.events[index] as number) : 0;
  }

  /** Adds to the list that is being built. Several commands often make the same move, which is kept only once. */
  add(edge: Edge, events: number): void {
    const last = this.size - 1;
    if (last >= this.listStart && this.all[last] === edge && this.eventsAt(last) === events) return;
    if (events !== 0) {
      this.events = withRoom(this.events, this.size + 1);
      this.events[this.size] = events;
    }
    this.all = withRoom(this.all, this.size + 1);
    this.all[this.size++] = edge;
  }

  /** Gives the node all the edges that have been added since the last call. */
  closeListOf(node: GraphNode): void {
    this.starts = withRoom(this.starts, node + 1);
    this.ends = withRoom(this.ends, node + 1);
    this.starts[node] = this.listStart;
    this.ends[node] = this.size;
    this.listStart = this.size;
  }

  /** The transposed graph, built by a counting sort. */
  reversed(nodeCount: number): Edges {
    const starts = new Int32Array(nodeCount + 2);
    for (let index = 0; index < this.listStart; index++) (starts[targetOf(this.at(index)) + 2] as number)++;
    for (let node = 2; node < starts.length; node++) (starts[node] as number) += starts[node - 1] as number;
    const all = new Int32Array(this.listStart);
    for (let node = 0 as GraphNode; node < nodeCount; node++) {
      for (let index = this.firstOf(node); index < this.endOf(node); index++) {
        const edge = this.at(index);
        const target = targetOf(edge);
        all[(starts[target + 1] as number)++] = edge - target + node;
      }
    }
    return Object.assign(new Edges(), { starts, ends: starts.subarray(1), all });
  }
}
