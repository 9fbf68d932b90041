import { findRoute } from './find-route.ts';
import { Budget, MAX_BUDGET_STATES, MAX_SLACK_TICKS, type SolverOptions } from './limits.ts';
import { playRoute } from './play-route.ts';
import type { Puzzle } from './puzzle.ts';
import { Safety } from './safety.ts';

/** Slack takes several searches, so with pickups each gets a smaller budget. */
const PICKUP_BUDGET_STATES = 600_000;

/** The most slack that a beatable puzzle allows. Where a budget runs out, the most that was shown. */
export function slackOf(puzzle: Puzzle, { budgetStates = MAX_BUDGET_STATES }: SolverOptions): number {
  const states = puzzle.effects.length > 0 ? Math.min(budgetStates, PICKUP_BUDGET_STATES) : budgetStates;
  return largestSlack((slackTicks) => {
    const search = findRoute(puzzle, new Safety(puzzle.timetable, slackTicks), new Budget(states));
    if (search.result === 'won') playRoute(puzzle, search.route);
    return search.result === 'won';
  });
}

/** Finds it by halving, taking it for granted that 0 will do. */
function largestSlack(allows: (slackTicks: number) => boolean): number {
  let [low, high] = [0, MAX_SLACK_TICKS];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (allows(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
