import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { judge } from './judge.ts';
import type { SolverOptions } from './limits.ts';
import { playRoute } from './play-route.ts';
import { polish } from './polish.ts';
import { puzzlesOf } from './puzzle.ts';
import { fewKeyChanges } from './styles.ts';
import type { Finding } from './verdict.ts';

export interface Solution extends Finding {
  readonly moves: Move[] | null;
  readonly ticks: number | null;
}

/** A route for one seed: the fastest possible where there are no pickups. */
export function solveLevel(level: Level, seed = 1, options: SolverOptions = {}): Solution {
  const puzzle = puzzlesOf(level)(seed);
  const { finding, route } = judge(puzzle, options);
  if (!route) return { ...finding, moves: null, ticks: null };
  const tidy = polish({ ...puzzle, deadlineTick: route.length }, route, fewKeyChanges(puzzle, route.length));
  return { ...finding, moves: playRoute(puzzle, tidy), ticks: route.length };
}
