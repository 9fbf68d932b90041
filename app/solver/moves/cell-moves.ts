// Play as a person thinks of it: one key for one cell, and then wait until he comes to rest.

import { BOARD_PX } from '../../game/rules.ts';
import type { LevelModel } from '../level-model.ts';
import type { Configuration } from './arrangements.ts';
import { COMMAND_COUNT, NORMAL, WAIT } from './commands.ts';
import { OFF_BOARD, offsetPxOf } from './positions.ts';

/** Only a loop through portals can carry him for longer. */
const MOST_TICKS = 10 * BOARD_PX;

export interface CellMove {
  readonly command: number;
  /** Where he comes to rest. */
  readonly end: Configuration;
  readonly ticks: number;
  /** Whether it changed anything that a player would call a change. Every push does. */
  readonly isChange: boolean;
}

/** The moves that take him somewhere or change something, and that he survives if no enemy moves. */
export function cellMovesFrom(model: LevelModel, from: Configuration): CellMove[] {
  const moves: CellMove[] = [];
  for (let command = WAIT + 1; command < COMMAND_COUNT; command++) {
    const move = cellMove(model, from, command);
    if (move && move.ticks > 0) moves.push(move);
  }
  return moves;
}

/** Undefined if he dies or never comes to rest. With `WAIT`, it only lets a fall or a ride run its course. */
export function cellMove({ moves, touches }: LevelModel, from: Configuration, command: number): CellMove | undefined {
  let { arrangement, position } = from;
  let [held, isChange] = [command, false];
  for (let ticks = 0; ticks < MOST_TICKS; ticks++) {
    const end = moves.tick(arrangement, position, held, NORMAL);
    if (end === OFF_BOARD || touches.isHazard(end)) return undefined;
    if (end === position && moves.last.arrangement === arrangement) {
      return { command, end: { arrangement, position }, ticks, isChange };
    }
    [arrangement, position] = [moves.last.arrangement, end];
    isChange ||= moves.last.isChange;
    // From an odd pixel he never lands exactly in a cell, so one pixel off counts too, except on the first tick.
    if (offsetPxOf(end) === 0 || (offsetPxOf(end) < NORMAL && ticks > 0)) held = WAIT;
  }
  return undefined;
}
