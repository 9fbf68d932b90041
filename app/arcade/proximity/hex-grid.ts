import type { BoardSize } from '../tabletop/text-lines.ts';

export type Place = readonly [x: number, y: number];

const OFF_BOARD: Place = [-1, -1];

/** E, SE, SW, W, NW, NE. Odd rows sit half a cell to the right. */
// biome-ignore format: a row's steps a line
const STEPS: readonly [even: readonly Place[], odd: readonly Place[]] = [
  [[1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1]],
  [[1, 0], [1, 1], [0, 1], [-1, 0], [0, -1], [1, -1]],
];

export function isOnBoard({ columns, rows }: BoardSize, [x, y]: Place): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < columns && y < rows;
}

export function neighbours(size: BoardSize, [x, y]: Place): Place[] {
  return STEPS[y % 2 ? 1 : 0].map(([across, down]) => {
    const place: Place = [x + across, y + down];
    return isOnBoard(size, place) ? place : OFF_BOARD;
  });
}

/** Cells are numbered in reading order. */
export function cellAt({ columns }: BoardSize, [x, y]: Place): number {
  return y * columns + x;
}

export function placeOf({ columns }: BoardSize, cell: number): Place {
  return [cell % columns, Math.floor(cell / columns)];
}

export function cellsAround(size: BoardSize, cell: number): number[] {
  return neighbours(size, placeOf(size, cell)).flatMap((place) => (place === OFF_BOARD ? [] : cellAt(size, place)));
}

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

export function placeName([x, y]: Place): string {
  return `${columnName(x)}${y + 1}`;
}
