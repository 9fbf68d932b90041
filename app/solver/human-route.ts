import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { SafeIntervals } from './enemies/safe-intervals.ts';
import type { GoalName } from './graph/goal.ts';
import type { Route } from './moves/commands.ts';
import { OFF_BOARD } from './moves/positions.ts';
import { playRoute } from './routes/play-route.ts';
import { likeAPlayer } from './routes/route-costs.ts';
import { smooth } from './routes/smooth.ts';
import { decide } from './search/decide.ts';
import { WITHOUT_LEANING } from './search/filters.ts';
import { findRoute } from './search/find-route.ts';
import { type SearchProblem, Solver } from './solver.ts';
import { reusingPages } from './tables/paged-array.ts';

/** The slacks to try, and how much slower than the fastest route each may be. The first few ticks of slack matter most. */
const TRADE_OFFS = [
  { slackTicks: 20, timesFastest: 1.15, extraTicks: 60 },
  { slackTicks: 15, timesFastest: 1.25, extraTicks: 90 },
  { slackTicks: 10, timesFastest: 1.25, extraTicks: 90 },
  { slackTicks: 6, timesFastest: 2, extraTicks: 240 },
  { slackTicks: 4, timesFastest: 2, extraTicks: 240 },
  { slackTicks: 2, timesFastest: 2, extraTicks: 240 },
  { slackTicks: 1, timesFastest: 2, extraTicks: 240 },
] as const;
/** It is small, because somebody is waiting for the hint and a route is already known. */
const TRADE_OFF_BUDGET_STATES = 200_000;

/** A win the way a good player would run it, from the start or from any moment of play. Null if none is found. */
export function humanRoute(level: Level, seed: number, from?: GameSnapshot, goal: GoalName = 'win'): Move[] | null {
  if (from?.outcome === 'won') return [];
  if (from?.lives === 0) return null;
  return reusingPages(() => routeBy(new Solver(level, { from }), seed, goal, (from?.ticks ?? 0) > 0));
}

function routeBy(solver: Solver, seed: number, goal: GoalName, isUnderWay: boolean): Move[] | null {
  if (solver.start.position === OFF_BOARD) return null;

  // In a puzzle, prefer a win with no leaning; under the first rules, leaning is how he dodges.
  const any = solver.problem({ seed, goal });
  const upright = { ...any, filter: WITHOUT_LEANING };
  const preferred = solver.level.rules && findRoute(upright);
  const { problem, search } = preferred?.result === 'won' ? { problem: upright, search: preferred } : decide(any);
  return search.result === 'won' ? smoothedWin(problem, search.route, isUnderWay) : null;
}

/** Trades some of a route's speed for slack, smooths the result, and plays it in the real game. */
export function smoothedWin(problem: SearchProblem, route: Route, isUnderWay = false): Move[] {
  const { draft, safe } = withMostSlack(problem, route, isUnderWay);
  return playRoute(problem, smooth(problem, draft, likeAPlayer(problem, safe)));
}

function withMostSlack(
  problem: SearchProblem,
  fastest: Route,
  isUnderWay: boolean,
): { draft: Route; safe: SafeIntervals } {
  for (const { slackTicks, timesFastest, extraTicks } of TRADE_OFFS) {
    const deadlineTick = Math.min(Math.round(fastest.length * timesFastest) + extraTicks, problem.deadlineTick);
    const safe = new SafeIntervals(problem.timetable, slackTicks, isUnderWay);
    const search = findRoute(
      { ...problem, deadlineTick },
      { safe, budget: problem.newBudget(TRADE_OFF_BUDGET_STATES) },
    );
    if (search.result === 'won') return { draft: search.route, safe };
  }
  return { draft: fastest, safe: new SafeIntervals(problem.timetable) };
}
