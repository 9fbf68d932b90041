import { kindOf } from '../../app/game/elements/table.ts';
import { BOARD_CELLS, CELL_PX } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';

const HERO_WEIGHT = 1000;

/** The y, in pixels, of the band of rows where a message hides least. */
export function quietBandTop({ level, hero }: Stage, rows: number): number {
  const weights = level.grid.map((symbols, row) =>
    [...symbols].reduce(
      (sum, symbol) => sum + kindOf(symbol).notice,
      Math.abs(row * CELL_PX - hero.y) <= CELL_PX ? HERO_WEIGHT : 0,
    ),
  );
  const costs = weights
    .slice(0, BOARD_CELLS - rows + 1)
    .map((_, top) => weights.slice(top, top + rows).reduce((sum, weight) => sum + weight));
  return costs.indexOf(Math.min(...costs)) * CELL_PX;
}
