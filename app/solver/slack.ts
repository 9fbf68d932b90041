import { type Figure, MAX_SLACK_TICKS } from './limits.ts';
import type { Puzzle } from './puzzle.ts';
import { playRoute } from './routes/play-route.ts';
import { findRoute } from './timing/find-route.ts';
import { Safety } from './timing/safety.ts';

/** Slack takes several searches, so with pickups each gets a smaller budget. */
const PICKUP_BUDGET_STATES = 600_000;

/** The most slack that a beatable puzzle allows, found by halving. Where a budget runs out, the most that was shown. */
export function slackOf(puzzle: Puzzle): Figure<number> {
  if (puzzle.timetable === puzzle.fixtures) return { value: MAX_SLACK_TICKS, isProven: true };
  let [low, high, isProven] = [0, MAX_SLACK_TICKS, true];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const budget = puzzle.newBudget(puzzle.effects.length > 0 ? PICKUP_BUDGET_STATES : undefined);
    const search = findRoute(puzzle, new Safety(puzzle.timetable, middle), budget);
    if (search.result === 'won') {
      playRoute(puzzle, search.route);
      low = middle;
    } else {
      [high, isProven] = [middle - 1, search.result === 'lost'];
    }
  }
  return { value: low, isProven };
}
