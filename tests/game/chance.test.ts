import { expect, test } from 'vitest';
import { barrelColumn, pickupEffect } from '../../app/game/chance.ts';
import { EFFECTS } from '../../app/game/effects.ts';

// Every recorded run depends on these draws. If a change or an upgrade of pure-rand fails them, undo that.

test.each([
  [{ column: 0, row: 0 }, 'extra-life fast freeze fast extra-life extra-life freeze slow'],
  [{ column: 12, row: 10 }, 'freeze reversed extra-life fast invincible invincible invincible extra-life'],
  [{ column: 10, row: 12 }, 'freeze fast slow extra-life reversed reversed slow freeze'],
])('the pickup at %j has fixed effects for seeds 1 to 8', (cell, effects) => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => pickupEffect(seed, cell)).join(' ')).toBe(effects);
});

test.each([
  [1, 3, [11, 16, 7, 10, 11, 1, 9, 4, 19, 11]],
  [1, 4, [16, 15, 4, 10, 12, 16, 7, 3, 18, 15]],
  [2, 3, [7, 9, 2, 12, 11, 15, 6, 17, 13, 8]],
  [8, 19, [7, 5, 7, 12, 0, 1, 4, 12, 19, 11]],
  [0, 0, [3, 11, 16, 17, 3, 19, 12, 7, 4, 6]],
  [4294967295, 0, [14, 19, 0, 12, 4, 19, 15, 6, 1, 0]],
])('with seed %i, the dropper in column %i has fixed columns', (seed, column, columns) => {
  expect(columns.map((_, drop) => barrelColumn(seed, { column, row: 0 }, drop))).toEqual(columns);
});

test('the six effects are about equally likely over the seeds that are dealt', () => {
  const drawn = Array.from({ length: 3200 }, (_, n) =>
    pickupEffect(1 + (n % 8), { column: (n >> 3) % 20, row: Math.floor(n / 160) }),
  );
  for (const effect of EFFECTS)
    expect(Math.abs(drawn.filter((each) => each === effect).length - 3200 / 6)).toBeLessThan(70);
});
