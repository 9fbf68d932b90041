import { HIGHEST_TILE, otherSide, type Position, signed } from './position.ts';

/** Worths are whole numbers, this many to a point: more than there are cells, so a count of tiles only breaks ties. */
export const POINT = 512;
const OPEN_COUNTS = 7;

/** How one level of the computer values things, in points. */
export interface Outlook {
  /** `open` counts its empty neighbours, and `danger` is the share of the other side's bag that could take it. */
  tile(value: number, open: number, danger: number): number;
  /** What a chosen tile was worth in the bag. Every tile gets played, so the highest is no gain in itself. */
  spent(value: number): number;
}

export const FACE_VALUE: Outlook = { tile: (value) => value, spent: (value) => value };

/** A high tile in the bag is worth far more than its value, for what it can still take. */
const hoarded = (value: number): number => (value * value) / 4;

export const WARY: Outlook = { tile: (value, open, danger) => value * (open ? 1 - danger : 1), spent: hoarded };

/** By empty neighbours, from play against itself. It passes 1 because a taken tile counts for the other side too. */
const RISK = [0, 1.1, 1.4, 1.6, 1.7, 1.7, 1.7];

function tuned(caution: number): Outlook {
  return { tile: (value, open, danger) => value * (1 - caution * danger * (RISK[open] ?? 0)), spent: hoarded };
}

/** A chosen tile that takes one is dear to its owner, so the threat weighs less. */
export const TUNED: Readonly<Record<Position['tiles'], Outlook>> = { dealt: tuned(1), chosen: tuned(0.6) };

/** The same search must count plain points once it can see the end. A tile more wins where the sums are equal. */
export const FINAL: Outlook = { tile: (value) => value + 1 / POINT, spent: () => 0 };

export function worthIndex(tile: number, open: number): number {
  return (tile + HIGHEST_TILE) * OPEN_COUNTS + open;
}

/** The worth to blue of every signed tile, by `worthIndex`. */
export function worthTable({ bags }: Position, outlook: Outlook): Int32Array {
  const table = new Int32Array(worthIndex(HIGHEST_TILE + 1, 0));
  for (const side of [0, 1] as const) {
    const threats = bags[otherSide(side)];
    for (let value = 1; value <= HIGHEST_TILE; value++) {
      const danger = threats.filter((threat) => threat > value).length / Math.max(threats.length, 1);
      for (let open = 0; open < OPEN_COUNTS; open++) {
        const worth = Math.round(outlook.tile(value, open, danger) * POINT);
        table[worthIndex(signed(value, side), open)] = signed(worth, side);
      }
    }
  }
  return table;
}
