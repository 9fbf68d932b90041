import { type Cell, type Grid, SYMBOLS } from '../../game/level.ts';
import { BOARD_CELLS } from '../../game/rules.ts';

/** A board is one array, with a wall round it but for the bottom, so that a neighbour is an offset. */
export const ACROSS = BOARD_CELLS + 2;
export const BELOW_BOARD = ACROSS * (BOARD_CELLS + 1);

export type Board = string[];

export function indexOf({ column, row }: Cell): number {
  return (row + 1) * ACROSS + column + 1;
}

export function cellOf(index: number): Cell {
  return { column: (index % ACROSS) - 1, row: Math.floor(index / ACROSS) - 1 };
}

export const ON_BOARD: readonly number[] = Array.from({ length: BOARD_CELLS ** 2 }, (_, at) =>
  indexOf({ column: at % BOARD_CELLS, row: Math.floor(at / BOARD_CELLS) }),
);

export function boardOf(grid: Grid): Board {
  const { ground, air } = SYMBOLS;
  return [...[ground.repeat(ACROSS), ...grid.map((row) => ground + row + ground), air.repeat(2 * ACROSS)].join('')];
}

export function gridOf(board: Board): Grid {
  return Array.from({ length: BOARD_CELLS }, (_, row) => {
    const first = indexOf({ column: 0, row });
    return board.slice(first, first + BOARD_CELLS).join('');
  });
}
