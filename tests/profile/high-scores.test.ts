import { expect, test } from 'vitest';
import { rankOf, withScore } from '../../app/profile/high-scores.ts';

const FULL = [100, 90, 80, 70, 60, 50, 40, 30, 20, 10].map((score) => ({ initials: 'OLD', score }));

test.each([
  [101, 0],
  [100, 1],
  [55, 5],
  [11, 9],
])('%i enters a full table at %i, below any equal score, and the last drops out', (score, rank) => {
  const entry = { initials: 'NEW', score };
  expect(rankOf(FULL, score)).toBe(rank);
  expect(withScore(FULL, entry)).toEqual(FULL.toSpliced(rank, 0, entry).slice(0, 10));
});

test('equalling the tenth score is not enough', () => {
  expect(rankOf(FULL, 10)).toBeUndefined();
});

test('a table with room takes any score but 0', () => {
  expect([rankOf(FULL.slice(1), 1), rankOf([], 0)]).toEqual([9, undefined]);
});
