import { clamp } from '../game/geometry.ts';
import type { Cell, Grid } from '../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../game/rules.ts';
import { roomOf } from '../picture/room.ts';
import { type Area, areaBetween } from './shapes.ts';
import { WHOLE_BOARD } from './tools.ts';

/** Anything smaller would look coarse beside the palette. */
const SMALLEST_SIDE = 10;

/**
 * The square of cells that the editor shows: a small room with ground round it to dig into, or else the whole board. It
 * takes in the frame from `before`, so that the board moves only when the room outgrows it.
 */
export function frameOf(grid: Grid, before?: Area): Area {
  const room = roomOf(grid);
  if (!room) return WHOLE_BOARD;
  const [left, top] = [room.x / CELL_PX - 1, room.y / CELL_PX - 1];
  const wanted = { left, top, right: left + room.width / CELL_PX + 1, bottom: top + room.height / CELL_PX + 1 };
  return squareAround(wanted, before ?? wanted);
}

export function widenedTo(frame: Area, cell: Cell): Area {
  return squareAround(frame, areaBetween(cell, cell));
}

function squareAround(one: Area, other: Area): Area {
  const last = BOARD_CELLS - 1;
  const [left, right] = [Math.max(Math.min(one.left, other.left), 0), Math.min(Math.max(one.right, other.right), last)];
  const [top, bottom] = [Math.max(Math.min(one.top, other.top), 0), Math.min(Math.max(one.bottom, other.bottom), last)];
  const span = Math.max(right - left, bottom - top, SMALLEST_SIDE - 1);
  const start = (from: number, to: number): number => clamp(Math.floor((from + to - span) / 2), 0, last - span);
  const [column, row] = [start(left, right), start(top, bottom)];
  return areaBetween({ column, row }, { column: column + span, row: row + span });
}
