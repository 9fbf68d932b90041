import { SafeIntervals } from './enemies/safe-intervals.ts';
import { type Figure, MAX_SLACK_TICKS, NO_DEADLINE } from './limits.ts';
import { playRoute } from './routes/play-route.ts';
import { findRoute } from './search/find-route.ts';
import type { SearchProblem } from './solver.ts';

/** Slack takes several searches, so with pickups each gets a smaller budget. */
const PICKUP_BUDGET_STATES = 600_000;

/** The most slack of any route that wins by the deadline, by binary search. If a budget runs out, the most that was found. */
export function slackOf(problem: SearchProblem): Figure<number> {
  if (problem.deadlineTick === NO_DEADLINE) return { value: MAX_SLACK_TICKS, isProven: true };
  let [low, high, isProven] = [0, MAX_SLACK_TICKS, true];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const budget = problem.newBudget(problem.effects.length > 0 ? PICKUP_BUDGET_STATES : undefined);
    const search = findRoute(problem, { safe: new SafeIntervals(problem.timetable, middle), budget });
    if (search.result === 'won') {
      playRoute(problem, search.route);
      low = middle;
    } else {
      // Only the last failure matters: if so much slack is impossible, then so is any more.
      [high, isProven] = [middle - 1, search.result !== 'unknown'];
    }
  }
  return { value: low, isProven };
}
