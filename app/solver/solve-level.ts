import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { parFor } from './figures.ts';
import { judge } from './judge.ts';
import { playRoute } from './routes/play-route.ts';
import { fewKeyChanges } from './routes/route-costs.ts';
import { smooth } from './routes/smooth.ts';
import { fastestRoute } from './search/find-route.ts';
import { Solver, type SolverOptions } from './solver.ts';
import type { Finding } from './verdict.ts';

export interface Solution extends Finding {
  readonly moves: Move[] | null;
  readonly ticks: number | null;
  /** False if the budget ran out before a faster route was ruled out. */
  readonly isFastest: boolean;
}

/** The fastest route for one seed, smoothed so that it changes keys seldom. */
export function solveLevel(level: Level, seed = 1, options: SolverOptions = {}): Solution {
  const { finding, problem, search } = judge(new Solver(level, options).problem({ seed }));
  if (search.result !== 'won') return { ...finding, moves: null, ticks: null, isFastest: false };
  const { route, isFastest } = fastestRoute(problem, search);
  const smoothed = smooth({ ...problem, deadlineTick: route.length }, route, fewKeyChanges(problem, route.length));
  return { ...finding, moves: playRoute(problem, smoothed), ticks: route.length, isFastest };
}

/** Only the ticks of that route, which takes less work. */
export function parTicksOf(level: Level, seed: number): number | null {
  return parFor(new Solver(level), 'win', seed).value;
}
