// Ricky is always lined up with a row or a column, so his places are the pixels along those forty lines.

import type { Point } from '../../game/geometry.ts';
import type { Cell } from '../../game/level.ts';
import { BOARD_CELLS, BOARD_PX, CELL_PX } from '../../game/rules.ts';

export const PLACE_COUNT = 2 * BOARD_CELLS * BOARD_PX;
/** In the stead of a place or a spot: off the bottom of the board. */
export const NOWHERE = -1;

const FIRST_ON_COLUMNS = BOARD_CELLS * BOARD_PX;

export function placeAt(x: number, y: number): number {
  if (x < 0 || y < 0 || x >= BOARD_PX || y >= BOARD_PX) return NOWHERE;
  return y % CELL_PX === 0 ? (y / CELL_PX) * BOARD_PX + x : FIRST_ON_COLUMNS + (x / CELL_PX) * BOARD_PX + y;
}

export function xOf(place: number): number {
  return place < FIRST_ON_COLUMNS ? place % BOARD_PX : Math.floor((place - FIRST_ON_COLUMNS) / BOARD_PX) * CELL_PX;
}

export function yOf(place: number): number {
  return place < FIRST_ON_COLUMNS ? Math.floor(place / BOARD_PX) * CELL_PX : place % BOARD_PX;
}

export function pointOf(place: number): Point {
  return { x: xOf(place), y: yOf(place) };
}

/** How far he is from being exactly in a cell. */
export function offsetPxOf(place: number): number {
  return Math.min(place % CELL_PX, CELL_PX - (place % CELL_PX));
}

/** The place so far on along the same line. */
export function placeAlong(place: number, px: number): number {
  return place < FIRST_ON_COLUMNS ? placeAt(xOf(place) + px, yOf(place)) : placeAt(xOf(place), yOf(place) + px);
}

export function nearestCell(place: number): Cell {
  return { column: Math.round(xOf(place) / CELL_PX), row: Math.min(Math.round(yOf(place) / CELL_PX), BOARD_CELLS - 1) };
}
