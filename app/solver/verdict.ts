import type { Cell } from '../game/level.ts';

export type Verdict = 'beatable' | 'needs-luck' | 'unbeatable' | 'unknown';

/** In the order of how far Ricky gets. */
export const REASONS = ['key-unreachable', 'door-unreachable', 'blocked-by-enemies'] as const;
export type Reason = (typeof REASONS)[number];

export interface Finding {
  readonly verdict: Verdict;
  /** Null unless the level is unbeatable. */
  readonly reason: Reason | null;
  /** For a player, with rows and columns counted from 1. */
  readonly message: string;
  readonly stoppedAt: Cell | null;
}

export const BEATABLE: Finding = { verdict: 'beatable', reason: null, message: 'Ricky can win.', stoppedAt: null };

export const UNKNOWN: Finding = {
  verdict: 'unknown',
  reason: null,
  message: 'The solver found no route, but had too many to rule them all out. Try fewer pickups or enemies.',
  stoppedAt: null,
};

const OBSTACLES: Readonly<Record<Reason, string>> = {
  'key-unreachable': 'Ricky cannot reach a key.',
  'door-unreachable': 'Ricky can take a key, but cannot reach a door with it.',
  'blocked-by-enemies': 'Enemies block every route.',
};

export function unbeatable(reason: Reason, stoppedAt: Cell): Finding {
  const message = `${OBSTACLES[reason]} The way ends at row ${stoppedAt.row + 1}, column ${stoppedAt.column + 1}.`;
  return { verdict: 'unbeatable', reason, message, stoppedAt };
}

export function needsLuck(lostSeeds: readonly number[], { message, stoppedAt }: Finding): Finding {
  const [first] = lostSeeds;
  const summary =
    lostSeeds.length === 1
      ? `Ricky cannot win with seed ${first}.`
      : `Ricky cannot win with seeds ${lostSeeds.slice(0, -1).join(', ')} and ${lostSeeds.at(-1)}. With seed ${first}:`;
  return { verdict: 'needs-luck', reason: null, message: `${summary} ${message}`, stoppedAt };
}
