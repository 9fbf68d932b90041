// Which ideas a level needs: those that happen in every win.

import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { IdeaId } from '../game/ideas/table.ts';
import { bitsOfIdeas, ideasAlreadySo, ideasInStep, ideasOfBits } from '../game/ideas/watch.ts';
import type { Level } from '../game/level.ts';
import { eventsInEveryWin } from './graph/common-events.ts';
import type { GoalName } from './graph/goal.ts';
import { smoothedWin } from './human-route.ts';
import type { Figure } from './limits.ts';
import { decide } from './search/decide.ts';
import { withoutEvents } from './search/filters.ts';
import { Solver } from './solver.ts';

/**
 * As for `changes`, the wins are those with no pickup and no moving enemy, and the value is null if there is none. If it is not
 * proven, it holds the ideas that were in every win that was found.
 */
export function ideasNeeded(level: Level, goal: GoalName = 'win'): Figure<readonly IdeaId[]> {
  return ideasNeededBy(watchingIdeas(level), goal);
}

/** The same, for a solver from `watchingIdeas`. */
export function ideasNeededBy(solver: Solver, goal: GoalName): Figure<readonly IdeaId[]> {
  const stage = solver.stageAtStart();
  const remaining = solver.model.goals[goal].remainingWith(stage.changes);
  const { value, isProven } = eventsInEveryWin(solver.heuristic('exact', goal), remaining, solver.newBudget());
  return { value: value === null ? null : ideasOfBits(value & ~ideasAlreadySo(stage)), isProven };
}

export interface WinWithout {
  /** They have won in the real game, on seed 1. */
  readonly moves: readonly Move[];
  /** Whether that was only with the moving enemies made harmless. */
  readonly isAmongHarmless: boolean;
}

/** A win in which the idea never happens: the solution that an author did not intend. Null if none is found. */
export function winWithout(level: Level, idea: IdeaId): WinWithout | null {
  const real = watchingIdeas(level).problem({ filter: withoutEvents(bitsOfIdeas([idea])) });
  for (const attempt of real.model.stage.hasMovingEnemies ? [real, real.withoutMovingEnemies()] : [real]) {
    const { problem, search } = decide(attempt);
    if (search.result === 'won')
      return { moves: smoothedWin(problem, search.route), isAmongHarmless: attempt !== real };
  }
  return null;
}

export function watchingIdeas(level: Level, from?: GameSnapshot): Solver {
  return new Solver(level, { from, watch: (step) => ideasInStep(level.grid, step) });
}
