import { clamp, type Rectangle, type Size } from '../game/geometry.ts';
import { type Grid, SYMBOLS } from '../game/level.ts';
import { BOARD_PX, CELL_PX } from '../game/rules.ts';

export const WHOLE_BOARD: Rectangle = { x: 0, y: 0, width: BOARD_PX, height: BOARD_PX };

/** In cells. Anything larger would gain too little from being enlarged, and is shown as the whole board. */
const LARGEST_ROOM = { columns: 18, rows: 17 };

/** The box round a level's open cells, in pixels, if that is small enough to be shown enlarged. */
export function roomOf(grid: Grid): Rectangle | undefined {
  const open = grid.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, column) => (symbol === SYMBOLS.ground ? [] : [{ symbol, column, row }])),
  );
  if (open.length === 0) return undefined;
  const [columns, rows] = [open.map(({ column }) => column), open.map(({ row }) => row)];
  // A barrel is announced in the board's top row, and must be seen coming from there.
  if (open.some(({ symbol }) => symbol === SYMBOLS.dropper)) rows.push(0);
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const [across, down] = [Math.max(...columns) + 1 - left, Math.max(...rows) + 1 - top];
  if (across > LARGEST_ROOM.columns || down > LARGEST_ROOM.rows) return undefined;
  return { x: left * CELL_PX, y: top * CELL_PX, width: across * CELL_PX, height: down * CELL_PX };
}

/** A part of the board with the room in its middle, or as near to that as the board's edges allow. */
export function viewAround(room: Rectangle, size: Size): Rectangle {
  const [width, height] = [Math.min(size.width, BOARD_PX), Math.min(size.height, BOARD_PX)];
  const x = Math.floor(clamp(Math.round(room.x + (room.width - width) / 2), 0, BOARD_PX - width));
  const y = Math.floor(clamp(Math.round(room.y + (room.height - height) / 2), 0, BOARD_PX - height));
  return { x, y, width, height };
}

/** What a picture of a level shows: its room with a cell of ground all round, or else the whole board. */
export function pictureViewOf(grid: Grid): Rectangle {
  const room = roomOf(grid);
  return room ? viewAround(room, { width: room.width + 2 * CELL_PX, height: room.height + 2 * CELL_PX }) : WHOLE_BOARD;
}

/** The same for a square thumbnail, which has less room to spare for the ground. */
export function squareViewOf(grid: Grid): Rectangle {
  const room = roomOf(grid) ?? WHOLE_BOARD;
  const side = Math.max(room.width, room.height) + CELL_PX;
  return viewAround(room, { width: side, height: side });
}
