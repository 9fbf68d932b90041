import type { Site } from './elements/site.ts';
import { kindOf } from './elements/table.ts';
import { type Cell, cellsWith, type GridSymbol, type Level } from './level.ts';

export function siteOf({ grid, pickups }: Pick<Level, 'grid' | 'pickups'>, seed: number): Site {
  const found = new Map<string | undefined, Cell[]>();
  const cellsLike = ({ column, row }: Cell): Cell[] => {
    const symbol = grid[row]?.[column];
    const cells = found.get(symbol) ?? cellsWith(grid, symbol as GridSymbol);
    found.set(symbol, cells);
    return cells;
  };
  return {
    seed,
    cellsLike,
    namedEffect: (cell) =>
      pickups?.[cellsLike(cell).findIndex(({ column, row }) => column === cell.column && row === cell.row)] ?? null,
    turnsEnemies: ({ column, row }) => grid[row]?.[column] === undefined || kindOf(grid[row]?.[column]).turnsEnemies,
    hasFloor: ({ column, row }) => kindOf(grid[row + 1]?.[column]).bearsWalkers,
  };
}
