import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import type { Route } from './moves/commands.ts';
import { NOWHERE } from './moves/places.ts';
import { type Puzzle, Puzzles } from './puzzle.ts';
import type { Goal } from './regions/quest.ts';
import { playRoute } from './routes/play-route.ts';
import { polish } from './routes/polish.ts';
import { likeAPlayer } from './routes/styles.ts';
import { findRoute } from './timing/find-route.ts';
import { Safety } from './timing/safety.ts';

/** The slacks to try, and how much slower than the fastest route each may be. The first few ticks matter most. */
const BARGAINS = [
  { slackTicks: 20, timesFastest: 1.15, extraTicks: 60 },
  { slackTicks: 15, timesFastest: 1.25, extraTicks: 90 },
  { slackTicks: 10, timesFastest: 1.25, extraTicks: 90 },
  { slackTicks: 6, timesFastest: 2, extraTicks: 240 },
  { slackTicks: 4, timesFastest: 2, extraTicks: 240 },
  { slackTicks: 2, timesFastest: 2, extraTicks: 240 },
  { slackTicks: 1, timesFastest: 2, extraTicks: 240 },
] as const;
/** Somebody is waiting for the hint, and a route is already known. */
const BARGAIN_BUDGET_STATES = 200_000;

/** A win the way a good player would run it, from the start or from any moment of play. Null if none is found. */
export function humanRoute(level: Level, seed: number, from?: GameSnapshot, goal: Goal = 'win'): Move[] | null {
  if (from?.outcome === 'won') return [];
  if (from?.lives === 0) return null;
  const puzzles = new Puzzles(level, from);
  if (puzzles.start.place === NOWHERE) return null;
  const puzzle = puzzles.of(seed, goal);
  const fastest = findRoute(puzzle, new Safety(puzzle.timetable), puzzle.newBudget());
  if (fastest.result !== 'won') return null;

  const { draft, safety } = roomiestDraft(puzzle, fastest.route, (from?.ticks ?? 0) > 0);
  return playRoute(puzzle, polish(puzzle, draft, likeAPlayer(puzzle, safety)));
}

function roomiestDraft(puzzle: Puzzle, fastest: Route, isUnderWay: boolean): { draft: Route; safety: Safety } {
  for (const { slackTicks, timesFastest, extraTicks } of BARGAINS) {
    const deadlineTick = Math.min(Math.round(fastest.length * timesFastest) + extraTicks, puzzle.deadlineTick);
    const safety = new Safety(puzzle.timetable, slackTicks, isUnderWay);
    const search = findRoute({ ...puzzle, deadlineTick }, safety, puzzle.newBudget(BARGAIN_BUDGET_STATES));
    if (search.result === 'won') return { draft: search.route, safety };
  }
  return { draft: fastest, safety: new Safety(puzzle.timetable) };
}
