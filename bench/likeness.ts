import { type Grid, SYMBOLS } from '../app/game/level.ts';

/** Two rooms that are more alike than this are near copies. */
export const NEAR_COPY_PERCENT = 75;

const SHIFTS = [-2, -1, 0, 1, 2];

/**
 * Of the cells that are not ground in either room, the percentage that hold the same symbol in both. One room is mirrored and
 * shifted to give the best fit.
 */
export function likenessOf(one: Grid, other: Grid): number {
  const cells = one.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, column) => (symbol === SYMBOLS.ground ? [] : { symbol, column, row })),
  );
  const otherCount = other.join('').replaceAll(SYMBOLS.ground, '').length;
  const percentAt = (grid: Grid, across: number, down: number): number => {
    let [same, shared] = [0, 0];
    for (const { symbol, column, row } of cells) {
      const there = grid[row + down]?.[column + across] ?? SYMBOLS.ground;
      if (there === symbol) same++;
      if (there !== SYMBOLS.ground) shared++;
    }
    return (100 * same) / (cells.length + otherCount - shared);
  };
  const views = [other, other.map((symbols) => [...symbols].reverse().join(''))];
  return Math.max(
    ...views.flatMap((grid) => SHIFTS.flatMap((across) => SHIFTS.map((down) => percentAt(grid, across, down)))),
  );
}
