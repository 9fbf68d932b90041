import type { FriendResult } from './documents.ts';

export const LONGEST_PLAYER_NAME = 24;
/** On one level, for each way of playing it. */
export const MOST_FRIENDS = 20;

/** What a result is judged by, of which less is better: changes in a puzzle, and ticks in a race. */
export function measureOf({ mode, changes, ticks }: Pick<FriendResult, 'mode' | 'changes' | 'ticks'>): number {
  return mode === 'puzzle' ? changes : ticks;
}

/** A level's table with these results in it. The same run is listed once, and a helped one after all that were not. */
export function withResults(table: readonly FriendResult[], added: readonly FriendResult[]): FriendResult[] {
  const keyOf = ({ name, mode, seed, moves }: FriendResult): string => JSON.stringify([name, mode, seed, moves]);
  const ranked = [...new Map([...table, ...added].map((each) => [keyOf(each), each])).values()].sort(
    (a, b) => Number(a.isHelped) - Number(b.isHelped) || measureOf(a) - measureOf(b),
  );
  return ['puzzle', 'time-trial'].flatMap((mode) => ranked.filter((each) => each.mode === mode).slice(0, MOST_FRIENDS));
}
