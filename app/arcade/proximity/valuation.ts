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

export const WARY: Outlook = {
  tile: (value, open, danger) => value * (open ? 1 - danger : 1),
  spent: (value) => 1.2 * value,
};

/** Found by play against itself. A taken tile counts twice, as the other side gains it; an open one may yet grow. */
export const TUNING = { risk: [0, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2], growth: 0.3, spent: 1 };

export const TUNED: Outlook = {
  tile: (value, open, danger) =>
    value * (1 - danger * (TUNING.risk[open] ?? 0)) + Math.min(open, HIGHEST_TILE - value) * TUNING.growth,
  spent: (value) => value * TUNING.spent,
};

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
