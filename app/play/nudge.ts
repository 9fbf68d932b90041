import type { GameSnapshot } from '../game/control/game-controller.ts';
import { type IdeaId, independentOf } from '../game/ideas/table.ts';
import type { GoalName } from '../solver/graph/goal.ts';
import { ideasNeededBy, watchingIdeas } from '../solver/ideas.ts';
import { OFF_BOARD } from '../solver/moves/positions.ts';
import { playRoute } from '../solver/routes/play-route.ts';
import { findRoute } from '../solver/search/find-route.ts';
import { ideasIn } from './ideas-found.ts';
import type { Played } from './retrace.ts';

/** The first idea that he still needs from the moment `now`. Null if he needs none, or no win is found. */
export function nextIdeaFor({ level, seed }: Played, now: GameSnapshot, goal: GoalName): IdeaId | null {
  const solver = watchingIdeas(level, now);
  if (now.outcome !== 'playing' || solver.start.position === OFF_BOARD) return null;
  const { value, isProven } = ideasNeededBy(solver, goal);
  const needed = independentOf(isProven ? (value ?? []) : []);
  if (needed.length === 0) return null;
  const problem = solver.problem({ seed, goal });
  const search = findRoute(problem);
  if (search.result !== 'won') return null;
  const inOrder = ideasIn({ level, seed, moves: playRoute(problem, search.route) }, now);
  return [...inOrder.keys()].find((id) => needed.includes(id)) ?? null;
}
