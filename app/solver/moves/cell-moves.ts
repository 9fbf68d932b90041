// Play as a person thinks of it: one key for one cell, and then wait until he comes to rest.

import { BOARD_PX } from '../../game/rules.ts';
import type { LevelModel } from '../level-model.ts';
import type { Configuration } from './arrangements.ts';
import { COMMAND_COUNT, NORMAL, WAIT } from './commands.ts';
import type { TickEffects } from './move-cache.ts';
import { OFF_BOARD, offsetPxOf, type Position } from './positions.ts';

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
export function cellMove(model: LevelModel, from: Configuration, command: number): CellMove | undefined {
  let [ticks, isChange] = [0, false];
  const end = followMove(model, from, command, (position, effects) => {
    ticks++;
    isChange ||= effects.isChange;
    return !model.touches.isHazard(position);
  });
  return end && !model.touches.isHazard(end.position) ? { command, end, ticks, isChange } : undefined;
}

/**
 * Plays a move, and shows each tick to `goesOn`, which can stop it. The result is where he comes to rest. It is undefined if
 * the move was stopped, or if he leaves the board or never comes to rest.
 */
export function followMove(
  { moves }: LevelModel,
  from: Configuration,
  command: number,
  goesOn: (end: Position, effects: TickEffects) => boolean,
): Configuration | undefined {
  let { arrangement, position } = from;
  let held = command;
  for (let ticks = 0; ticks < MOST_TICKS; ticks++) {
    const end = moves.tick(arrangement, position, held, NORMAL);
    if (end === position && moves.last.arrangement === arrangement) return { arrangement, position };
    if (end === OFF_BOARD || !goesOn(end, moves.last)) return undefined;
    [arrangement, position] = [moves.last.arrangement, end];
    // From an odd pixel he never lands exactly in a cell, so one pixel off counts too, except on the first tick.
    if (offsetPxOf(end) === 0 || (offsetPxOf(end) < NORMAL && ticks > 0)) held = WAIT;
  }
  return undefined;
}
