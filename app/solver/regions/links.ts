import { withRoom } from '../tables/growing.ts';

/** A link is one integer: the node at its other end, and what it costs. */
const NODE_BITS = 22;
const TICK_BITS = 6;

export type Measure = 'ticks' | 'changes';

export function nodeOfLink(link: number): number {
  return link & ((1 << NODE_BITS) - 1);
}

export function costOfLink(link: number, measure: Measure): number {
  return measure === 'ticks' ? (link >> NODE_BITS) & ((1 << TICK_BITS) - 1) : link >> (NODE_BITS + TICK_BITS);
}

export function makeLink(node: number, ticks: number, changeCount: number): number {
  return node | (ticks << NODE_BITS) | (changeCount << (NODE_BITS + TICK_BITS));
}

/** The links of node after node, in one array: those of `n` run from `starts[n]` up to `starts[n + 1]`. */
export class Links {
  nodeCount = 0;
  size = 0;
  starts: Int32Array = new Int32Array(1024);
  all: Int32Array = new Int32Array(4096);

  /** To the node that is still open. Several commands often make the same tick, and that is kept once. */
  add(link: number): void {
    if (this.size > (this.starts[this.nodeCount] as number) && this.all[this.size - 1] === link) return;
    this.all = withRoom(this.all, this.size + 1);
    this.all[this.size++] = link;
  }

  closeNode(): void {
    this.starts = withRoom(this.starts, this.nodeCount + 2);
    this.starts[++this.nodeCount] = this.size;
  }

  /** The same, each turned round. */
  reversed(): Links {
    const { nodeCount, size, all } = this;
    const starts = new Int32Array(nodeCount + 2);
    for (let at = 0; at < size; at++) (starts[nodeOfLink(all[at] as number) + 2] as number)++;
    for (let node = 2; node < starts.length; node++) (starts[node] as number) += starts[node - 1] as number;
    const turned = new Int32Array(size);
    for (let node = 0; node < nodeCount; node++) {
      for (let at = this.starts[node] as number; at < (this.starts[node + 1] as number); at++) {
        const link = all[at] as number;
        const target = nodeOfLink(link);
        turned[(starts[target + 1] as number)++] = link - target + node;
      }
    }
    return Object.assign(new Links(), { nodeCount, size, starts, all: turned });
  }
}
