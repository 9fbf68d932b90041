import type { BoardSize } from '../tabletop/text-lines.ts';

export type Coordinates = readonly [x: number, y: number];

const OFF_BOARD: Coordinates = [-1, -1];

/** E, SE, SW, W, NW, NE. Odd rows sit half a cell to the right. */
// biome-ignore format: a row's steps a line
const STEPS: readonly [even: readonly Coordinates[], odd: readonly Coordinates[]] = [
  [[1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1]],
  [[1, 0], [1, 1], [0, 1], [-1, 0], [0, -1], [1, -1]],
];

export function isOnBoard({ columns, rows }: BoardSize, [x, y]: Coordinates): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < columns && y < rows;
}

export function neighbours(size: BoardSize, [x, y]: Coordinates): Coordinates[] {
  return STEPS[y % 2 ? 1 : 0].map(([across, down]) => {
    const at: Coordinates = [x + across, y + down];
    return isOnBoard(size, at) ? at : OFF_BOARD;
  });
}

/** Cells are numbered in reading order. */
export function cellAt({ columns }: BoardSize, [x, y]: Coordinates): number {
  return y * columns + x;
}

export function coordinatesOf({ columns }: BoardSize, cell: number): Coordinates {
  return [cell % columns, Math.floor(cell / columns)];
}

export function cellsAround(size: BoardSize, cell: number): number[] {
  return neighbours(size, coordinatesOf(size, cell)).flatMap((at) => (at === OFF_BOARD ? [] : cellAt(size, at)));
}

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

export function cellName([x, y]: Coordinates): string {
  return `${columnName(x)}${y + 1}`;
}
