import { kindOf } from '../game/elements/table.ts';
import { LINE_END } from '../game/formats/fields.ts';
import { clamp } from '../game/geometry.ts';
import { type Cell, type Grid, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import { type Area, isInside } from './shapes.ts';
import { type Drawing, mapCells } from './tools.ts';

/** A part of a board that was cut or copied. Its rows are all the same length. */
export type Clip = readonly string[];

export function clipOf(grid: Grid, { left, top, right, bottom }: Area): Clip {
  return grid.slice(top, bottom + 1).map((symbols) => symbols.slice(left, right + 1));
}

export function makeClip(clip: Clip): string {
  return clip.join('\n');
}

export function parseClip(text: string): Clip | undefined {
  const rows = text.trim().split(LINE_END, BOARD_CELLS + 1);
  const width = rows[0]?.length ?? 0;
  const isRow = (row: string): boolean =>
    row.length === width && [...row].every((each) => kindOf(each).symbol === each);
  return width > 0 && Math.max(width, rows.length) <= BOARD_CELLS && rows.every(isRow) ? rows : undefined;
}

/**
 * Centres a clip on a cell, keeping it wholly on the board. Its air is transparent, and its Ricky replaces the board's.
 */
export function withClip(grid: Grid, clip: Clip, { column, row }: Cell): Drawing {
  const [width, height] = [clip[0]?.length ?? 0, clip.length];
  const left = clamp(column - Math.floor((width - 1) / 2), 0, BOARD_CELLS - width);
  const top = clamp(row - Math.floor((height - 1) / 2), 0, BOARD_CELLS - height);
  const selection = { left, top, right: left + width - 1, bottom: top + height - 1 };
  const bringsRicky = makeClip(clip).includes(SYMBOLS.start);
  const covered = (cell: Cell, symbol: string): string => {
    const laid = isInside(cell, selection) ? clip[cell.row - top]?.[cell.column - left] : undefined;
    if (laid && laid !== SYMBOLS.air) return laid;
    return bringsRicky && symbol === SYMBOLS.start ? SYMBOLS.air : symbol;
  };
  return { grid: mapCells(grid, covered), selection };
}
