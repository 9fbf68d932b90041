import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { findRoute } from './find-route.ts';
import { Budget, HORIZON_TICKS } from './limits.ts';
import { NOWHERE } from './move-table.ts';
import { playRoute } from './play-route.ts';
import { polish } from './polish.ts';
import { type Puzzle, puzzlesOf } from './puzzle.ts';
import { Safety } from './safety.ts';
import { likeAPlayer } from './styles.ts';
import type { Route } from './sweep.ts';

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
export function humanRoute(level: Level, seed: number, from?: GameSnapshot): Move[] | null {
  if (from?.outcome === 'won') return [];
  if (from?.lives === 0) return null;
  const puzzle = puzzlesOf(level, from)(seed);
  if (puzzle.startSpot === NOWHERE) return null;
  const fastest = findRoute(puzzle, new Safety(puzzle.timetable), new Budget());
  if (fastest.result !== 'won') return null;

  const { guide, safety } = roomiestGuide(puzzle, fastest.route, (from?.ticks ?? 0) > 0);
  return playRoute(puzzle, polish(puzzle, guide, likeAPlayer(puzzle, safety)));
}

function roomiestGuide(puzzle: Puzzle, fastest: Route, isUnderWay: boolean): { guide: Route; safety: Safety } {
  for (const { slackTicks, timesFastest, extraTicks } of BARGAINS) {
    const deadlineTick = Math.min(Math.round(fastest.length * timesFastest) + extraTicks, HORIZON_TICKS);
    const safety = new Safety(puzzle.timetable, slackTicks, isUnderWay);
    const search = findRoute({ ...puzzle, deadlineTick }, safety, new Budget(BARGAIN_BUDGET_STATES));
    if (search.result === 'won') return { guide: search.route, safety };
  }
  return { guide: fastest, safety: new Safety(puzzle.timetable) };
}
