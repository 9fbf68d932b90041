import { SafeIntervals } from '../enemies/safe-intervals.ts';
import { commonCycle, type Timetable } from '../enemies/timetable.ts';
import { LONG_HORIZON_TICKS } from '../limits.ts';
import type { SearchProblem } from '../solver.ts';
import { findRoute, type RouteResult } from './find-route.ts';
import type { Visitor } from './safe-interval-search.ts';

export interface Answer {
  /** The problem as it was last searched, with the horizon that settled it. */
  readonly problem: SearchProblem;
  /** Here `late` means that no route wins within the long horizon, and that a later win was not ruled out. */
  readonly search: RouteResult;
}

/** Decides whether there is a win at any time, however late. */
export function decide(problem: SearchProblem, onVisit?: Visitor): Answer {
  const search = findRoute(problem, { onVisit });
  if (search.result !== 'late') return { problem, search };
  if (isBlockedForEver(problem)) return { problem, search: { result: 'lost' } };
  const longer = problem.withHorizon(LONG_HORIZON_TICKS);
  return longer.deadlineTick > problem.deadlineTick ? decide(longer, onVisit) : { problem, search };
}

/** Leaving enemies out can only help him, so it is enough that some of them, with a short cycle, block him. */
function isBlockedForEver(problem: SearchProblem): boolean {
  const budget = problem.newBudget();
  // A proof by any deadline holds for all time, and most levels reach their steady state early.
  for (const deadlineTick of [problem.deadlineTick / 4, problem.deadlineTick]) {
    for (const timetable of repeatingSubsets(problem.timetable, deadlineTick / 2)) {
      const options = { safe: new SafeIntervals(timetable), budget, looksForSteadyState: true };
      if (findRoute({ ...problem, deadlineTick }, options).result === 'lost') return true;
      if (budget.isSpent) return false;
    }
  }
  return false;
}

/** The largest sets of the enemies that repeat together within so many ticks. Barrels never repeat, so are in none. */
function* repeatingSubsets(timetable: Timetable, mostTicks: number): Generator<Timetable> {
  const cycles = new Set([1]);
  for (const { rhythm } of timetable.enemies) {
    const longer = [...cycles].map((cycle) => commonCycle(cycle, rhythm.periodTicks));
    for (const cycle of longer) if (cycle <= mostTicks) cycles.add(cycle);
  }
  for (const cycle of cycles) {
    if ([...cycles].some((other) => other > cycle && other % cycle === 0)) continue;
    yield timetable.only(({ rhythm }) => commonCycle(cycle, rhythm.periodTicks) === cycle);
  }
}
