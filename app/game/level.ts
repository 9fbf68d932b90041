import type { Effect } from './effects.ts';
import { type GridSymbol, SYMBOLS } from './elements/table.ts';
import type { IdeaId } from './ideas/table.ts';
import { BOARD_CELLS } from './rules.ts';
import type { World } from './worlds.ts';

export { type GridSymbol, SYMBOLS } from './elements/table.ts';

/** Twenty rows of twenty symbols, top row first. */
export type Grid = readonly string[];

export const NEWEST_RULES = 3;
export type RulesVersion = 1 | 2 | 3;

/** The lines of a file that bear on play. A level under the first rules has none. */
export interface RuleLines {
  readonly rules?: Exclude<RulesVersion, 1>;
  /** The doors open only when he has every key. */
  readonly keys?: 'all';
  /** The pickups' effects in reading order. Null, or no entry, is a mystery. */
  readonly pickups?: readonly (Effect | null)[];
}

export interface Level extends RuleLines {
  readonly grid: Grid;
  readonly name: string;
  readonly author: string;
  readonly hint: string;
  /** Its look, if it has one of its own. */
  readonly world?: World;
  /** The ideas that its author means every win to use. The solver says whether that is so. */
  readonly needs?: readonly IdeaId[];
  /** Whatever else the author wrote in the file. */
  readonly notes: string;
  /** Only in the editor's test play. No file or replay holds it. */
  readonly trial?: Trial;
}

/** Another start for Ricky, with the grid as it is. */
export interface Trial {
  readonly cell: Cell;
  readonly hasKey: boolean;
}

/** The most that a level's text may take up, notes and all. */
export const MAX_LEVEL_BYTES = 1024 * 1024;

export interface Cell {
  readonly column: number;
  readonly row: number;
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.column === other.column && one.row === other.row;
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

export function cellsWithAny(grid: Grid, symbols: readonly GridSymbol[]): Cell[] {
  return symbols.flatMap((symbol) => cellsWith(grid, symbol));
}

export function withSymbolAt(grid: Grid, { column, row }: Cell, symbol: GridSymbol): Grid {
  return grid.map((symbols, at) =>
    at === row ? symbols.slice(0, column) + symbol + symbols.slice(column + 1) : symbols,
  );
}

/** A small room in the middle of a board of ground. */
export function gridAround(rows: readonly string[]): Grid {
  const width = rows[0]?.length ?? 0;
  const [left, top] = [Math.floor((BOARD_CELLS - width) / 2), Math.floor((BOARD_CELLS - rows.length) / 2)];
  return Array.from({ length: BOARD_CELLS }, (_, row) =>
    (SYMBOLS.ground.repeat(left) + (rows[row - top] ?? '')).padEnd(BOARD_CELLS, SYMBOLS.ground),
  );
}
