import type { Level } from '../game/level.ts';
import { FewestChanges } from './graph/fewest-changes.ts';
import { shortCutOf } from './short-cut.ts';
import { Solver } from './solver.ts';

/** Past this many more than the level's `changes`, it gives up. */
const MOST_EXTRA = 8;

/**
 * The fewest changes that can be asked of a player. It is the level's `changes`, unless that takes leaning over an edge or
 * the moving enemies do not allow it. Null if no such win was found.
 */
export function parChangesOf(level: Level): number | null {
  const solver = new Solver(level);
  const { goals, stage } = solver.model;
  const fewest = new FewestChanges(solver.heuristic('exact', 'win'), goals.win.remainingWith(stage.firstChanges));
  const least = fewest.least(solver.newBudget()).value;
  if (least === null) return null;

  const budget = solver.newBudget();
  const most = least + MOST_EXTRA;
  let fair = least;
  while (fair <= most && fewest.isFair({ value: fair, isProven: true }, budget).value === false) fair++;
  if (fair > most) return null;
  if (!stage.hasMovingEnemies) return fair;
  const amongEnemies = shortCutOf(level, 1, most + 1);
  return amongEnemies && Math.max(fair, amongEnemies.changeCount);
}
