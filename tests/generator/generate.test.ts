import { describe, expect, test } from 'vitest';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { generateLevel } from '../../app/generator/generate.ts';
import { inspect } from '../../app/generator/standards.ts';
import { GENERATOR_VERSION } from '../../app/generator/version.ts';

const CHANGES = { easy: [1, 2], medium: [3, 5], hard: [6, Number.POSITIVE_INFINITY] };

describe.each([
  ['easy', 1],
  ['easy', 20270101],
  ['medium', 1],
  ['medium', 2],
  ['hard', 1],
])('%s %i', (difficulty, seed) => {
  // If a level changes, raise GENERATOR_VERSION and let the new files be written.
  test('is the pinned level, and meets the standards when read back from its file', { timeout: 120_000 }, async () => {
    const text = makeLevel(generateLevel(seed, difficulty).level);
    await expect(text).toMatchFileSnapshot(`../fixtures/generator-${GENERATOR_VERSION}/${difficulty}-${seed}.txt`);

    const { level, problems } = parseLevel(text);
    const { check, faults } = inspect(level, 10);
    const [least, most] = CHANGES[difficulty];
    expect([problems, faults]).toEqual([[], []]);
    expect(check.changes).toBeGreaterThanOrEqual(least);
    expect(check.changes).toBeLessThanOrEqual(most);
  });
});
