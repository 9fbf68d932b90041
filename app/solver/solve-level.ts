import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { parFor } from './figures.ts';
import { judge } from './judge.ts';
import type { SolverOptions } from './limits.ts';
import { Puzzles } from './puzzle.ts';
import { playRoute } from './routes/play-route.ts';
import { polish } from './routes/polish.ts';
import { fewKeyChanges } from './routes/styles.ts';
import { fastestRoute } from './timing/find-route.ts';
import type { Finding } from './verdict.ts';

export interface Solution extends Finding {
  readonly moves: Move[] | null;
  readonly ticks: number | null;
  /** False where the budget ended before a faster route was ruled out. */
  readonly isFastest: boolean;
}

/** The fastest route for one seed. */
export function solveLevel(level: Level, seed = 1, options: SolverOptions = {}): Solution {
  const puzzle = new Puzzles(level, undefined, options).of(seed);
  const { finding, win } = judge(puzzle);
  if (!win) return { ...finding, moves: null, ticks: null, isFastest: false };
  const { route, isFastest } = fastestRoute(puzzle, win, puzzle.newBudget());
  const tidy = polish({ ...puzzle, deadlineTick: route.length }, route, fewKeyChanges(puzzle, route.length));
  return { ...finding, moves: playRoute(puzzle, tidy), ticks: route.length, isFastest };
}

/** The ticks of that route, for less work. */
export function parTicksOf(level: Level, seed: number): number | null {
  return parFor(new Puzzles(level), 'win', seed).value;
}
