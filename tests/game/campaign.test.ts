import { expect, test } from 'vitest';
import { worldOf } from '../../app/game/campaign.ts';

test('a world has ten levels, and after the last the worlds come round again', () => {
  expect([0, 1, 10, 11, 21, 30, 31].map((number) => worldOf({ number, level: null })).join(' ')).toBe(
    'meadow meadow meadow mine castle castle meadow',
  );
});
