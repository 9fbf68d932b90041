import type { Cell } from './level.ts';
import { BOARD_CELLS } from './rules.ts';

export const COLOURS = ['red', 'yellow', 'teal'] as const;
export type Colour = (typeof COLOURS)[number];

/** All that Ricky has changed in one life. It is never altered, so snapshots and the solver keep it as it is. */
export interface Changes {
  /** A bit for each colour whose blocks are the other way than at first. */
  readonly levers: number;
  /** A bit for each bridge that has fallen, key taken and gem taken, in reading order. */
  readonly bridges: bigint;
  readonly keys: bigint;
  readonly gems: bigint;
  /** Where the crates are, as `indexOfCell` has it, in rising order. */
  readonly crates: readonly number[];
}

export const NO_CHANGES: Changes = { levers: 0, bridges: 0n, keys: 0n, gems: 0n, crates: [] };

/** The same short string for equal values, and for no others. */
export function keyOfChanges({ levers, bridges, keys, gems, crates }: Changes): string {
  return `${levers}${bridges.toString(32)} ${keys.toString(32)} ${gems.toString(32)} ${String.fromCharCode(...crates)}`;
}

export function bitAt(index: number): bigint {
  return 1n << BigInt(index);
}

export function hasBit(bits: bigint, index: number): boolean {
  return (bits & bitAt(index)) !== 0n;
}

export function leverBit(colour: Colour): number {
  return 1 << COLOURS.indexOf(colour);
}

export function indexOfCell({ column, row }: Cell): number {
  return row * BOARD_CELLS + column;
}

export function cellAtIndex(index: number): Cell {
  return { column: index % BOARD_CELLS, row: Math.floor(index / BOARD_CELLS) };
}
