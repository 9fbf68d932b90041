import type { Site } from './elements/site.ts';
import { kindOf } from './elements/table.ts';
import { cellsWith, type GridSymbol, type Level } from './level.ts';

export function siteOf({ grid }: Pick<Level, 'grid'>, seed: number): Site {
  return {
    seed,
    cellsLike: ({ column, row }) => cellsWith(grid, grid[row]?.[column] as GridSymbol),
    turnsEnemies: ({ column, row }) => grid[row]?.[column] === undefined || kindOf(grid[row]?.[column]).turnsEnemies,
    hasFloor: ({ column, row }) => kindOf(grid[row + 1]?.[column]).bearsWalkers,
  };
}
