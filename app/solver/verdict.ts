import type { Cell, RuleLines } from '../game/level.ts';
import { type TextId, t } from '../text/catalogue.ts';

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

export function beatable(): Finding {
  return { verdict: 'beatable', reason: null, message: t('verdict.beatable'), stoppedAt: null };
}

export function unknown(): Finding {
  return { verdict: 'unknown', reason: null, message: t('verdict.unknown⟦The solver found no route, but had too many to rule them all out. Try fewer crates, pickups or enemies.⟧'), stoppedAt: null };
}

const OBSTACLES: Readonly<Record<Reason, TextId>> = {
  'key-unreachable': 'verdict.key-unreachable⟦Ricky cannot reach {keys, select, all {every key} other {a key}}. The way ends at row {row}, column {column}.⟧',
  'door-unreachable': 'verdict.door-unreachable⟦{keys, select, all {Ricky can take every key, but cannot reach a door with them.} other {Ricky can take a key, but cannot reach a door with it.}} The way ends at row {row}, column {column}.⟧',
  'blocked-by-enemies': 'verdict.blocked-by-enemies⟦Enemies block every route that would win within two minutes. The way ends at row {row}, column {column}.⟧',
};

export function unbeatable(reason: Reason, stoppedAt: Cell, { keys }: RuleLines): Finding {
  const message = t(OBSTACLES[reason], { row: stoppedAt.row + 1, column: stoppedAt.column + 1, keys: keys ?? 'any' });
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
