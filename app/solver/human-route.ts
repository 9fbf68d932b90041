import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { Budget } from './limits.ts';
import { playRoute } from './play-route.ts';
import { puzzlesOf } from './puzzle.ts';
import { Safety } from './safety.ts';
import { Sweep } from './sweep.ts';

export function humanRoute(level: Level, seed: number, from?: GameSnapshot): Move[] | null {
  if (from?.outcome === 'won') return [];
  if (from?.lives === 0) return null;
  const puzzle = puzzlesOf(level, from)(seed);
  for (const slackTicks of [20, 12, 6, 3, 0]) {
    const route = new Sweep(puzzle, new Safety(puzzle.timetable, slackTicks, true), 'at-once', new Budget()).run();
    if (route) return playRoute(puzzle, route);
  }
  return null;
}
