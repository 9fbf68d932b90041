// Ricky is always lined up with a row or a column, so he can be only at the pixels along those forty lines.

import type { Point } from '../../game/geometry.ts';
import type { Cell } from '../../game/level.ts';
import { BOARD_CELLS, BOARD_PX, CELL_PX } from '../../game/rules.ts';
import type { Id } from '../id.ts';

/** One of those pixels: first all that lie along rows, then those along columns. */
export type Position = Id<'position'>;

export const POSITION_COUNT = 2 * BOARD_CELLS * BOARD_PX;
export const OFF_BOARD = -1 as Position;

const FIRST_ON_COLUMNS = BOARD_CELLS * BOARD_PX;

export function positionAt(x: number, y: number): Position {
  if (x < 0 || y < 0 || x >= BOARD_PX || y >= BOARD_PX) return OFF_BOARD;
  const isOnRow = y % CELL_PX === 0;
  return (isOnRow ? (y / CELL_PX) * BOARD_PX + x : FIRST_ON_COLUMNS + (x / CELL_PX) * BOARD_PX + y) as Position;
}

export function xOf(position: Position): number {
  return position < FIRST_ON_COLUMNS
    ? position % BOARD_PX
    : Math.floor((position - FIRST_ON_COLUMNS) / BOARD_PX) * CELL_PX;
}

export function yOf(position: Position): number {
  return position < FIRST_ON_COLUMNS ? Math.floor(position / BOARD_PX) * CELL_PX : position % BOARD_PX;
}

export function pointOf(position: Position): Point {
  return { x: xOf(position), y: yOf(position) };
}

/** How far he is from being exactly in a cell. */
export function offsetPxOf(position: Position): number {
  return Math.min(position % CELL_PX, CELL_PX - (position % CELL_PX));
}

/** The position so many pixels further along the same line. */
export function positionAlong(position: Position, px: number): Position {
  const [x, y] = [xOf(position), yOf(position)];
  return position < FIRST_ON_COLUMNS ? positionAt(x + px, y) : positionAt(x, y + px);
}

export function nearestCell(position: Position): Cell {
  const row = Math.min(Math.round(yOf(position) / CELL_PX), BOARD_CELLS - 1);
  return { column: Math.round(xOf(position) / CELL_PX), row };
}
