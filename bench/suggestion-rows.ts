import { readFileSync } from 'node:fs';
import type { Level } from '../app/game/level.ts';
import { checkLevel } from '../app/solver/check-level.ts';
import { suggestMore } from '../app/solver/suggestions.ts';
import { parseLevelFile } from '../app/storage/level-bytes.ts';
import { limitRow, type Row } from './row.ts';

const SAMPLE = new URL('../tests/fixtures/levels/gallery-too-far.txt', import.meta.url);
const RUNS = 5;

export function suggestionRows(): Row[] {
  const level = parseLevelFile(readFileSync(SAMPLE)).level as Level;
  const timesMs = Array.from({ length: RUNS }, () => {
    const startMs = performance.now();
    if (suggestMore(level, checkLevel(level)).found.length === 0) throw new Error('No edit was suggested.');
    return performance.now() - startMs;
  });
  const name = 'Solver: the verdict and first suggestion for gallery-too-far, slowest';
  return [limitRow(name, 'ms', Math.max(...timesMs), { atMost: 2000 })];
}
