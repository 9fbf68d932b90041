import { type Grid, SYMBOLS } from '../game/level.ts';

const SCENERY: readonly string[] = [SYMBOLS.air, SYMBOLS.ground, SYMBOLS.ladder];
const LEAST_THINGS = 9;
const THINGS_FOR_EACH_CELL_OF_A_RUN = 3;

/** Each cell that is not scenery, as its symbol and place. */
export function thingsIn(grid: Grid): Set<string> {
  return new Set([...grid.join('')].flatMap((symbol, at) => (SCENERY.includes(symbol) ? [] : `${symbol} ${at}`)));
}

/** A board of few things, or mostly of one long rope or belt, is too easily like another. */
export function isVaried(grid: Grid): boolean {
  const runs = grid.flatMap((row) => row.match(/(.)\1*/g) ?? []).filter((run) => !SCENERY.includes(run.charAt(0)));
  const longest = Math.max(...runs.map(({ length }) => length));
  return thingsIn(grid).size >= Math.max(LEAST_THINGS, THINGS_FOR_EACH_CELL_OF_A_RUN * longest);
}
