// The numbers that `check` gives for a level, besides its verdict.

import { FewestChanges } from './graph/fewest-changes.ts';
import type { GoalName } from './graph/goal.ts';
import type { Figure } from './limits.ts';
import { playRoute } from './routes/play-route.ts';
import { type Answer, decide } from './search/decide.ts';
import { fastestRoute } from './search/find-route.ts';
import type { Solver } from './solver.ts';

/** The ticks of the fastest win. */
export function parOf({ problem, search }: Answer): Figure<number> {
  if (search.result !== 'won') return { value: null, isProven: search.result === 'lost' };
  const { route, isFastest } = fastestRoute(problem, search);
  playRoute(problem, route);
  return { value: route.length, isProven: isFastest };
}

export function parFor(solver: Solver, goal: GoalName, seed = 1): Figure<number> {
  if (goal === 'gems' && solver.model.stage.gems.length === 0) return { value: null, isProven: true };
  return parOf(decide(solver.problem({ seed, goal })));
}

/** From the start of a life. Fairness takes a search of its own, so it is worked out only when it is asked for. */
export function changesFor(solver: Solver, goal: GoalName): { changes: Figure<number>; fair: () => Figure<boolean> } {
  const { model, newBudget } = solver;
  const remaining = model.goals[goal].remainingWith(model.stage.firstChanges);
  const fewest = new FewestChanges(solver.heuristic('exact', goal), remaining);
  const changes = fewest.least(newBudget());
  return { changes, fair: () => fewest.isFair(changes, newBudget()) };
}
