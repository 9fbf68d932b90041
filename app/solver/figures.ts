// What `check` tells of a level, besides its verdict.

import type { Figure } from './limits.ts';
import type { Puzzle, Puzzles } from './puzzle.ts';
import { FewestChanges } from './regions/fewest-changes.ts';
import type { Goal } from './regions/quest.ts';
import { playRoute } from './routes/play-route.ts';
import { fastestRoute, findRoute, type Search } from './timing/find-route.ts';
import { Safety } from './timing/safety.ts';

/** The ticks of the fastest win. `search` is one that has been made already. */
export function parOf(puzzle: Puzzle, search: Search): Figure<number> {
  if (search.result !== 'won') return { value: null, isProven: search.result === 'lost' };
  const { route, isFastest } = fastestRoute(puzzle, search, puzzle.newBudget());
  playRoute(puzzle, route);
  return { value: route.length, isProven: isFastest };
}

export function parFor(puzzles: Puzzles, goal: Goal, seed = 1): Figure<number> {
  if (goal === 'gems' && puzzles.layout.stage.gems.length === 0) return { value: null, isProven: true };
  const puzzle = puzzles.of(seed, goal);
  return parOf(puzzle, findRoute(puzzle, new Safety(puzzle.timetable), puzzle.newBudget()));
}

/** From the start of a life. */
export function changesFor(puzzles: Puzzles, goal: Goal): { changes: Figure<number>; fair: () => Figure<boolean> } {
  const { layout, newBudget } = puzzles;
  const fewest = new FewestChanges(
    puzzles.guide('plain', goal),
    layout.quests[goal].lackAfter(layout.stage.firstChanges),
  );
  const changes = fewest.least(newBudget());
  return { changes, fair: () => fewest.isFair(changes, newBudget()) };
}
