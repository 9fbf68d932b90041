import type { Terrain } from '../../game/terrain.ts';
import { withRoom } from '../tables/growing.ts';
import { ABSENT } from '../tables/pair-index.ts';
import { POSITION_COUNT, type Position } from './positions.ts';

/** A tree node's fields. An inner node's `VALUE` is its first child, and `TRAITS` labels the branch from its parent. */
const [CELL, VALUE, TRAITS, NEXT_SIBLING] = [0, 1, 2, 3];
const FIELD_COUNT = 4;
/** The `CELL` of a leaf. */
const LEAF = -1;
const NO_NODE = 0;

/**
 * Memoizes a computation that starts from a position and reads the terrain. Each position has a decision tree: an inner
 * node names the next cell that the computation read, and a leaf holds its result. So a result is shared by exactly those
 * arrangements that agree on the cells that were read, however near or far they are.
 */
export class TerrainMemo {
  private readonly roots = new Int32Array(POSITION_COUNT);
  private nodes: Int32Array = new Int32Array(1024);
  private size = FIELD_COUNT;

  constructor(private readonly terrain: Terrain) {}

  /** The result for the terrain as it is now, or `ABSENT`. It reads the same cells as the computation would. */
  find(position: Position): number {
    const { nodes, terrain } = this;
    let node = this.roots[position] as number;
    while (node !== NO_NODE && nodes[node + CELL] !== LEAF) {
      node = this.childOf(node, terrain.traitsAt(nodes[node + CELL] as number));
    }
    return node === NO_NODE ? ABSENT : (nodes[node + VALUE] as number);
  }

  /** `reads` are the cells that the computation read, in order. The terrain must be as it was when that began. */
  add(position: Position, reads: readonly number[], result: number): void {
    const cells: number[] = [];
    for (const cell of reads) if (!cells.includes(cell)) cells.push(cell);
    cells.push(LEAF);
    this.nodes = withRoom(this.nodes, this.size + FIELD_COUNT * cells.length);
    const { nodes, roots, terrain } = this;
    if (roots[position] === NO_NODE) roots[position] = this.newNode(cells[0] as number, 0, NO_NODE);
    let node = roots[position] as number;
    for (let depth = 1; depth < cells.length; depth++) {
      const traits = terrain.traitsAt(nodes[node + CELL] as number);
      if (this.childOf(node, traits) === NO_NODE) {
        nodes[node + VALUE] = this.newNode(cells[depth] as number, traits, nodes[node + VALUE] as number);
      }
      node = this.childOf(node, traits);
    }
    nodes[node + VALUE] = result;
  }

  private childOf(node: number, traits: number): number {
    const { nodes } = this;
    let child = nodes[node + VALUE] as number;
    while (child !== NO_NODE && nodes[child + TRAITS] !== traits) child = nodes[child + NEXT_SIBLING] as number;
    return child;
  }

  private newNode(cell: number, traits: number, nextSibling: number): number {
    const { nodes, size: node } = this;
    nodes[node + CELL] = cell;
    nodes[node + TRAITS] = traits;
    nodes[node + NEXT_SIBLING] = nextSibling;
    this.size += FIELD_COUNT;
    return node;
  }
}
