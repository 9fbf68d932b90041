export const SYMBOLS = {
  air: '0',
  ground: '-',
  ladder: 'H',
  start: 'X',
  key: 'K',
  door: 'D',
  pickup: '?',
  spikes: 'W',
  walker: 'M',
  dropper: 'V',
  shootsLeft: 'd',
  shootsRight: 'b',
} as const;

export type GridSymbol = (typeof SYMBOLS)[keyof typeof SYMBOLS];

/** Twenty rows of twenty symbols, top row first. */
export type Grid = readonly string[];

export interface Level {
  readonly grid: Grid;
  readonly name: string;
  readonly author: string;
  readonly hint: string;
  /** Whatever else the author wrote in the file. */
  readonly notes: string;
}

/** The most that a level's text may take up, notes and all. */
export const MAX_LEVEL_BYTES = 1024 * 1024;

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The cells that hold `symbol`, in reading order. */
export function cellsWith(grid: Grid, symbol: GridSymbol): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((symbols, row) => {
    for (let column = symbols.indexOf(symbol); column >= 0; column = symbols.indexOf(symbol, column + 1)) {
      cells.push({ column, row });
    }
  });
  return cells;
}
