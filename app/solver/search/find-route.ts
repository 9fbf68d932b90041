import type { Budget } from '../budget.ts';
import { SafeIntervals } from '../enemies/safe-intervals.ts';
import { START_NODE, TO_BE_FOUND, UNREACHABLE } from '../graph/state-graph.ts';
import { NEVER } from '../limits.ts';
import type { Route } from '../moves/commands.ts';
import type { SearchProblem } from '../solver.ts';
import { Phases, soonestWinTick } from './phases.ts';
import { Relaxation } from './relaxation.ts';
import { type Failure, SafeIntervalSearch, type SearchOptions } from './safe-interval-search.ts';

/** Trying each pickup at ticks this far apart finds most routes that need good timing, for a small part of the cost. */
const ROUGH_SPACING_TICKS = 40;

export interface Win {
  readonly result: 'won';
  readonly route: Route;
  /** Whether no route is faster. `findRoute` speaks only of the state graph, and `fastestRoute` of all routes. */
  readonly isFastest: boolean;
}

export type RouteResult = Win | { readonly result: Failure };

export interface RouteOptions extends Pick<SearchOptions, 'looksForSteadyState' | 'onVisit'> {
  /** By default, the problem's own enemies with no slack. */
  readonly safe?: SafeIntervals;
  readonly budget?: Budget;
}

/** Looks for any win by the deadline. It tries the cheap searches first, and stops at the first that settles it. */
export function findRoute(problem: SearchProblem, options: RouteOptions = {}): RouteResult {
  const { safe = new SafeIntervals(problem.timetable), budget = problem.newBudget(), looksForSteadyState } = options;

  // 1. With many items the heuristic is weak, and a greedy search gets to a win much sooner.
  if (!problem.heuristic.isExact) {
    const greedy = newSearch(problem, safe, { order: 'greedy' }).run(budget.part(0.5));
    if (greedy.result === 'won') return { ...greedy, isFastest: false };
  }

  // 2. A*, taking each pickup as soon as he can. If he meets none, this is the whole answer.
  const search = newSearch(problem, safe, { looksForSteadyState, onVisit: options.onVisit });
  const first = search.run(budget);
  if (first.result === 'won') return { ...first, isFastest: !search.hasMetPickup };
  if (!search.hasMetPickup) return failure(problem, first.result);

  // 3. If he loses even under the relaxation, no timing of the pickups can help.
  const relaxed = new Relaxation(problem, safe).run(budget.part(0.5), { looksForSteadyState });
  if (relaxed === 'lost' || relaxed === 'late') return failure(problem, relaxed);

  // 4. Try taking the pickups at some ticks, and then at every tick.
  const rough = newSearch(problem, safe, { pickupSpacingTicks: ROUGH_SPACING_TICKS }).run(budget);
  if (rough.result === 'won') return { ...rough, isFastest: false };
  const exact = newSearch(problem, safe, { pickupSpacingTicks: 1, looksForSteadyState }).run(budget);
  return exact.result === 'won' ? { ...exact, isFastest: true } : failure(problem, exact.result);
}

/** The fastest route, given some route. If the budget runs out first, it is the fastest that was found. */
export function fastestRoute(problem: SearchProblem, known: Win): Win {
  const budget = problem.newBudget();
  const sooner = { ...problem, deadlineTick: known.route.length - 1 };
  const safe = new SafeIntervals(problem.timetable);
  let { route, isFastest } = known;
  if (!isFastest) {
    let faster = newSearch(sooner, safe, { pickupSpacingTicks: 1 }).run(budget.part(0.75));
    isFastest = faster.result !== 'unknown';
    if (!isFastest) faster = newSearch(sooner, safe, { pickupSpacingTicks: ROUGH_SPACING_TICKS }).run(budget);
    if (faster.result === 'won') route = faster.route;
  }
  return { result: 'won', route, isFastest: isFastest && route.length <= soonestWinOffGraph(problem) };
}

function newSearch(problem: SearchProblem, safe: SafeIntervals, options: SearchOptions): SafeIntervalSearch {
  problem.workspace.prepare(problem);
  return new SafeIntervalSearch(problem, safe, options);
}

/** The heuristic keeps a search on the state graph. If that is incomplete, a failure proves less than it seems to. */
function failure(problem: SearchProblem, result: Failure): RouteResult {
  const offGraphTick = result === 'unknown' ? NEVER : soonestWinOffGraph(problem);
  if (offGraphTick === NEVER) return { result };
  return { result: offGraphTick > problem.deadlineTick ? 'late' : 'unknown' };
}

/** No route through an unexpanded node of the state graph wins before this tick. */
function soonestWinOffGraph(problem: SearchProblem): number {
  const { heuristic, firstRemaining } = problem;
  const { graph } = heuristic;
  if (graph.isComplete) return NEVER;
  const toWin = heuristic.with({ isOptimistic: true }).costAt(firstRemaining, START_NODE);
  const toFrontier = graph.costsTo('ticks', (node) => (graph.isExpanded(node) ? TO_BE_FOUND : 0))[START_NODE] as number;
  const ticks = Math.max(toWin, toFrontier);
  return ticks === UNREACHABLE ? NEVER : soonestWinTick(new Phases(problem).first, 0, ticks * graph.macroMoves.pace);
}
