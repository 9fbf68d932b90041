import type { HighScore } from './documents.ts';
import type { Profile } from './profile.ts';

export const TABLE_SIZE = 10;
export const INITIALS_LENGTH = 3;
export const INITIALS_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export type UnsignedScore = Omit<HighScore, 'initials'>;

export function tableIn(profile: Profile, tableId: string): readonly HighScore[] {
  return profile.read('high-scores').tables[tableId] ?? [];
}

/** Whether the table holds this very ending of a run. Another tab may have taken the same run further. */
export function isSigned(table: readonly HighScore[], { run, replay }: Pick<UnsignedScore, 'run' | 'replay'>): boolean {
  return table.some((entry) => entry.run === run && entry.replay === replay);
}

/** The rank that a score would have, from 0, if it makes the table. On a tie the earlier run ranks higher. */
export function rankOf(table: readonly HighScore[], score: number, run: string | null = null): number | undefined {
  const signed = run === null ? -1 : table.findIndex((entry) => entry.run === run && entry.score >= score);
  if (signed >= 0) return table[signed]?.score === score ? signed : undefined;
  const rank = table.filter((entry) => entry.score >= score).length;
  return score > 0 && rank < TABLE_SIZE ? rank : undefined;
}

/** Adds a score to the table. A run that is listed already is not listed twice: its better score is kept. */
export function withScore(table: readonly HighScore[], entry: HighScore): HighScore[] {
  const signed = table.findIndex(({ run }) => Boolean(run) && run === entry.run);
  const old = table[signed];
  const all = old ? table.with(signed, old.score > entry.score ? old : entry) : [...table, entry];
  return all.sort((a, b) => b.score - a.score).slice(0, TABLE_SIZE);
}
