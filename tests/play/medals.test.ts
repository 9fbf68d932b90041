import { expect, test } from 'vitest';
import { medalFor } from '../../app/play/medals.ts';

test.each([
  [900, 'gold'],
  [1130, 'gold'],
  [1131, 'silver'],
  [1430, 'silver'],
  [1431, 'bronze'],
  [2030, 'bronze'],
  [2031, null],
])('against a par of 1000, %i ticks earn %s', (ticks, medal) => {
  expect(medalFor(ticks, 1000)).toBe(medal);
});

test('with no par there is no medal', () => {
  expect(medalFor(1, null)).toBeNull();
});
