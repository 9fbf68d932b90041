import type { RemainingItems } from '../graph/goal.ts';
import type { Heuristic } from '../graph/heuristic.ts';
import type { Configuration } from '../moves/arrangements.ts';
import { type Pace, WAIT } from '../moves/commands.ts';
import type { TickEffects } from '../moves/move-cache.ts';
import { offsetPxOf, type Position, xOf, yOf } from '../moves/positions.ts';

export const FORBIDDEN = -1;

export interface Tick {
  readonly from: Configuration;
  readonly command: number;
  readonly pace: Pace;
  readonly end: Position;
  readonly effects: TickEffects;
}

/**
 * Limits the routes that a search may take. It is a finite automaton that reads a route tick by tick. Its memory is a small
 * number, which starts at 0 and becomes a part of the search's state.
 */
export interface Filter {
  /** The memory after the tick, or `FORBIDDEN`. */
  next(memory: number, tick: Tick): number;
  /** False only if no allowed win can follow. It merely saves work. */
  mayStillWin?(memory: number, remaining: RemainingItems, at: Configuration): boolean;
}

/** Routes with none of these events, which are bits of the solver's watcher. */
export function withoutEvents(events: number): Filter {
  return { next: (memory, { effects }) => (effects.events & events ? FORBIDDEN : memory) };
}

/** Routes with at most so many changes. The memory counts those made so far. */
export function withinChanges(most: number, changesToGo: Heuristic): Filter {
  return {
    next: (made, { effects }) => (made + effects.changeCount > most ? FORBIDDEN : made + effects.changeCount),
    mayStillWin: (made, remaining, { arrangement, position }) =>
      made + changesToGo.costFrom(remaining, arrangement, position) <= most,
  };
}

/**
 * Routes on which he never turns round between two cells. To lean, such as over a pit to throw a lever, is not something
 * that a hint should ask of a player. The memory is 0 in a cell, and otherwise 1 or 2 for the way that he is going.
 */
export const WITHOUT_LEANING: Filter = {
  next(memory, { from, command, pace, end }) {
    if (end === from.position) return memory;
    const way = xOf(end) + yOf(end) > xOf(from.position) + yOf(from.position) ? 1 : 2;
    // Positions on one line have consecutive numbers. Round a corner or through a portal, he has not turned round.
    const isOnSameLine = Math.abs(end - from.position) <= pace;
    const turnsRound = memory !== 0 && way !== memory && isOnSameLine;
    if (turnsRound && command !== WAIT) return FORBIDDEN;
    return offsetPxOf(end) < pace ? 0 : way;
  },
};
