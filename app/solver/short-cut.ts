import { GameController } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { trailOf } from '../picture/trail.ts';
import { START_NODE } from './graph/state-graph.ts';
import { playRoute } from './routes/play-route.ts';
import { withinChanges } from './search/filters.ts';
import { findRoute } from './search/find-route.ts';
import { Solver } from './solver.ts';

export interface ShortCut {
  /** They have won in the real game. */
  readonly moves: readonly Move[];
  readonly changeCount: number;
}

/** A win with fewer changes than somebody made, or null. The fastest route will not do, since it may make more. */
export function shortCutOf(level: Level, seed: number, changesMade: number): ShortCut | null {
  const problem = new Solver(level).problem({ seed });
  const changesToGo = problem.heuristic.with({ measure: 'changes' });
  const budget = problem.newBudget();
  // Iterative deepening: start at the lower bound, and allow one more change each time.
  for (let most = changesToGo.costAt(problem.firstRemaining, START_NODE); most < changesMade; most++) {
    const search = findRoute({ ...problem, filter: withinChanges(most, changesToGo) }, { budget: budget.part(0.5) });
    if (search.result !== 'won') continue;
    const moves = playRoute(problem, search.route);
    return { moves, changeCount: trailOf(GameController.forLevel(level, seed), moves).changes.length };
  }
  return null;
}
