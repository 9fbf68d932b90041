import { type Cell, cellsWith, type Level, SYMBOLS } from '../game/level.ts';
import { type TextId, t } from '../text/catalogue.ts';
import { TICKS_PER_MINUTE } from './limits.ts';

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

/** A level is kept out of an exported game only if it is proven that some player could not win it. */
export function barsPublishing(verdict: Verdict): boolean {
  return verdict === 'unbeatable' || verdict === 'needs-luck';
}

export function beatable(): Finding {
  return { verdict: 'beatable', reason: null, message: t('verdict.beatable'), stoppedAt: null };
}

export function unknown(): Finding {
  return { verdict: 'unknown', reason: null, message: t('verdict.unknown'), stoppedAt: null };
}

/** No route wins by that tick, and a later win has been neither found nor ruled out. */
export function noEarlyWin(deadlineTick: number, stoppedAt: Cell): Finding {
  const values = { minutes: deadlineTick / TICKS_PER_MINUTE, row: stoppedAt.row + 1, column: stoppedAt.column + 1 };
  return { verdict: 'unknown', reason: null, message: t('verdict.no-early-win', values), stoppedAt };
}

/** For a finding that may not hold for the other seeds. */
export function forSeed(seed: number, finding: Finding): Finding {
  return { ...finding, message: t('verdict.for-seed', { seed, finding: finding.message }) };
}

const OBSTACLES: Readonly<Record<Reason, TextId>> = {
  'key-unreachable': 'verdict.key-unreachable',
  'door-unreachable': 'verdict.door-unreachable',
  'blocked-by-enemies': 'verdict.blocked-by-enemies',
};

export function unbeatable(reason: Reason, stoppedAt: Cell, { keys, grid }: Level): Finding {
  const needsRobot = reason === 'door-unreachable' && cellsWith(grid, SYMBOLS.robot).length > 0;
  const message = t(needsRobot ? 'verdict.door-without-robot' : OBSTACLES[reason], {
    row: stoppedAt.row + 1,
    column: stoppedAt.column + 1,
    keys: keys ?? 'any',
  });
  return { verdict: 'unbeatable', reason, message, stoppedAt };
}

export function needsLuck(lostSeeds: readonly number[], { message, stoppedAt }: Finding): Finding {
  const summary = t('verdict.needs-luck', {
    count: lostSeeds.length,
    first: lostSeeds[0] ?? 0,
    others: lostSeeds.slice(0, -1).join(', '),
    last: lostSeeds.at(-1) ?? 0,
    cause: message,
  });
  return { verdict: 'needs-luck', reason: null, message: summary, stoppedAt };
}
