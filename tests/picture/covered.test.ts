import { expect, test } from 'vitest';
import { startOf } from '../../app/picture/start.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { FLOOR, second } from '../support/boards.ts';
import { watched } from './watched.ts';

/** The pictures at one point, back to front. */
const stackAt = (sprites, x, y) =>
  sprites.filter((sprite) => sprite.x === x && sprite.y === y).map(({ picture }) => picture);

test.each([
  ['spikes', 'W', ['spikes', 'crate', 'covered/spikes']],
  ['an open block', 'y', ['block-yellow-open', 'crate', 'covered/block-yellow']],
  ['a door', 'D', ['door-closed', 'crate', 'covered/door']],
  ['a flame', 'F', ['flame-vent', 'crate', 'covered/flame']],
  ['a key', 'K', ['crate', 'key']],
])('a crate that is pushed onto %s leaves a sign of it in view', (_, symbol, stack) => {
  const { sprites } = [...watched(second(`XC${symbol}-`, FLOOR), 'R10 N20')].at(-1);
  expect(stackAt(sprites, 40, 360)).toEqual(stack);
});

test('a walker goes behind a crate, and peers out of it', () => {
  const frames = [...watched(second('XC......M', '-H-------'), 'R20 L20 N150')];
  const behind = frames.filter(({ sprites }) => sprites.some(({ picture, x }) => /^walker/.test(picture) && x === 60));
  expect(stackAt(behind.at(-1).sprites, 60, 360)).toEqual([expect.stringMatching(/^walker/), 'crate', 'covered/eyes']);
});

test("a level's picture is the start that a player sees, with the block that will smash the crate", () => {
  const { level } = shippedLevels('lost-star')[24];
  const picture = startOf(level, 'clockworks');
  const [{ sprites }] = watched(level, 'N1');
  const column = (all) =>
    [0, 1, 2, 3, 4, 5].map((row) => stackAt(all, 180, row * 20).filter((name) => /crate|block/.test(name)));
  expect(column(picture)).toEqual(column(sprites));
  expect(column(picture)[3]).toEqual(['block-red-open', 'crate', 'covered/block-red']);
});
