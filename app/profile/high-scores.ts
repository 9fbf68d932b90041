import type { HighScore } from './documents.ts';

export const TABLE_SIZE = 10;
export const INITIALS_LENGTH = 3;
export const INITIALS_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Where a score would stand, from 0, if it makes the table. On a tie the earlier run keeps its place. */
export function rankOf(table: readonly HighScore[], score: number): number | undefined {
  const rank = table.filter((entry) => entry.score >= score).length;
  return score > 0 && rank < TABLE_SIZE ? rank : undefined;
}

export function withScore(table: readonly HighScore[], entry: HighScore): HighScore[] {
  return [...table, entry].sort((a, b) => b.score - a.score).slice(0, TABLE_SIZE);
}
