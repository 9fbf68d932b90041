import { BestCase } from './best-case.ts';
import { findRoute } from './find-route.ts';
import { Budget, type SolverOptions } from './limits.ts';
import { playRoute } from './play-route.ts';
import type { Puzzle } from './puzzle.ts';
import { Safety } from './safety.ts';
import { hasReachedKey, stoppingPlace } from './stopping-place.ts';
import type { Route } from './sweep.ts';
import { beatable, type Finding, unbeatable, unknown } from './verdict.ts';

export interface Judgement {
  readonly finding: Finding;
  /** It has won in the real game. */
  readonly route: Route | null;
}

/** The verdict for one seed. */
export function judge(puzzle: Puzzle, { budgetStates }: SolverOptions): Judgement {
  const budget = new Budget(budgetStates);
  const layoutAlone = new BestCase(puzzle, new Safety(puzzle.fixtures), budget);
  if (layoutAlone.isProvenLost()) {
    const reason = hasReachedKey(layoutAlone.reached) ? 'door-unreachable' : 'key-unreachable';
    return { finding: unbeatable(reason, stoppingPlace(puzzle.layout, layoutAlone.reached)), route: null };
  }

  const search = findRoute(puzzle, new Safety(puzzle.timetable), budget);
  if (search.result === 'unknown') return { finding: unknown(), route: null };
  if (search.result === 'lost') {
    return { finding: unbeatable('blocked-by-enemies', stoppingPlace(puzzle.layout, search.reached)), route: null };
  }
  playRoute(puzzle, search.route);
  return { finding: beatable(), route: search.route };
}
