import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { SYMBOLS } from '../../app/game/level.ts';
import { readLevels } from '../../app/storage/level-files.ts';
import { inspect } from './lost-star-standards.ts';

const FOLDER = fileURLToPath(new URL('../../levels/lost-star', import.meta.url));
const LEVELS_A_WORLD = 15;

const pack = [];
for await (const { level, problems } of readLevels(FOLDER)) pack.push({ number: pack.length + 1, level, problems });

const inspections = new Map();
function inspected({ number, level }) {
  if (!inspections.has(number)) inspections.set(number, inspect(level, number <= LEVELS_A_WORLD ? 15 : 10));
  return inspections.get(number);
}

describe.each(pack)('level $number', (entry) => {
  test('is a clean file, with a gem and its catch written down', () => {
    expect(entry.problems).toEqual([]);
    expect(entry.level.rules).toBe(2);
    expect(entry.level.grid.join('')).toContain(SYMBOLS.gem);
    expect(entry.level.notes).toMatch(/^The catch: .+\.$/);
  });

  test('meets every standard', { timeout: 60_000 }, () => {
    expect(inspected(entry).faults).toEqual([]);
  });
});

describe('the pack', { timeout: 300_000 }, () => {
  test('is four worlds and a finale', () => {
    expect(pack).toHaveLength(4 * LEVELS_A_WORLD + 1);
  });

  test.each(['name', 'hint'])('gives each level a %s of its own', (field) => {
    const texts = new Set(pack.map(({ level }) => level[field]));
    expect([texts.size, texts.has('')]).toEqual([pack.length, false]);
  });

  test.each([
    [36, 3],
    [15, 6],
    [4, 10],
  ])('has %i levels that need %i changes or more', (count, changes) => {
    expect(pack.filter((entry) => inspected(entry).check.changes >= changes).length).toBeGreaterThanOrEqual(count);
  });

  test('asks more changes for the gem in half of its levels', () => {
    const harder = pack.map(inspected).filter(({ check, gemChanges }) => gemChanges > check.changes);
    expect(harder.length).toBeGreaterThanOrEqual(pack.length / 2);
  });
});
