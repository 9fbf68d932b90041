import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Level } from '../app/game/level.ts';
import { checkLevel, verdictOf } from '../app/solver/check-level.ts';
import { judge } from '../app/solver/judge.ts';
import { solveLevel } from '../app/solver/solve-level.ts';
import { Solver } from '../app/solver/solver.ts';
import { parseLevelFile } from '../app/storage/level-bytes.ts';
import { allShippedLevels } from '../scripts/shipped-levels.ts';
import { LARGE_YARD, PACKED_YARD, SMALL_YARD } from './crate-yards.ts';
import { hintsAlong } from './hint-moments.ts';
import { plainSearch } from './plain-search.ts';
import { limitRow, median, type Row, ratioRow, sized } from './row.ts';

const SAMPLES = new URL('../tests/fixtures/levels/', import.meta.url);
const PUZZLE_SAMPLES = new URL('../tests/fixtures/rules-2/', import.meta.url);
const HINT_EVERY_TICKS = 120;

export async function solverRows(): Promise<Row[]> {
  const samples = (...names: string[]): Level[] => names.map((name) => readLevel(new URL(`${name}.txt`, SAMPLES)));
  const shipped = allShippedLevels()
    .slice(0, sized(undefined, 3))
    .map(({ level }) => level);
  const rows = [
    ...shippedRows(
      'a route',
      shipped.map((level) => timeMs(() => solveLevel(level))),
      100,
    ),
    ...shippedRows(
      'a verdict on every seed',
      shipped.map((level) => timeMs(() => verdictOf(level))),
      500,
      500,
    ),
    ...shippedRows(
      'a full check',
      shipped.map((level) => timeMs(() => checkLevel(level))),
      500,
    ),
    ...shippedRows(
      'a hint',
      shipped.map((level) => Math.max(...hintsAlong(level, HINT_EVERY_TICKS).map(timeMs))),
      200,
      300,
    ),
  ];
  if (sized(false, true)) return rows;

  const blocked = samples('corridor', 'gallery-too-far');
  return [
    ...rows,
    limitRow(
      'Solver: the slowest proof of "blocked"',
      'ms',
      Math.max(...blocked.map((level) => timeMs(() => solveLevel(level)))),
      { atMost: 1000 },
    ),
    speedRow('Solver against plain search: beatable samples', samples('stroll', 'ladder', 'dodge', 'gallery'), 2),
    // Once only: the plain search has to play out the whole two minutes.
    speedRow('Solver against plain search: blocked samples', blocked, 1),
    speedRow('Solver against plain search: samples of the second rules', puzzleSamples(), 2),
    limitRow(...timed('a full check', SMALL_YARD, checkLevel), { atMost: 300 }),
    limitRow(...timed('a verdict', LARGE_YARD, verdictOf), { atMost: 3000 }),
    limitRow('Solver: "unknown" for a board packed with crates', 'ms', unknownMs(), { atMost: 3000 }),
    ...(await memoryRows()),
  ];
}

function puzzleSamples(): Level[] {
  const names = readdirSync(PUZZLE_SAMPLES).filter((name) => name.endsWith('.txt') && name !== 'one-lever-short.txt');
  return names.map((name) => readLevel(new URL(name, PUZZLE_SAMPLES)));
}

/** The median of the shipped levels, and the slowest. Where that has no target of its own, it has ten times the median's. */
function shippedRows(what: string, times: number[], mostMedianMs: number, mostMs = 10 * mostMedianMs): Row[] {
  return [
    limitRow(`Solver: ${what}, median shipped level`, 'ms', median(times), { atMost: mostMedianMs }),
    limitRow(`Solver: ${what}, slowest shipped level`, 'ms', Math.max(...times), { atMost: mostMs }),
  ];
}

function timed(what: string, level: Level, work: (level: Level) => unknown): [name: string, unit: string, ms: number] {
  const solver = new Solver(level);
  if (judge(solver.problem()).finding.verdict === 'unknown') throw new Error(`${level.name} got no verdict.`);
  const name = `Solver: ${what} with ${solver.model.moves.arrangements.count} arrangements`;
  return [name, 'ms', median([1, 2, 3].map(() => timeMs(() => work(level))))];
}

function unknownMs(): number {
  return timeMs(() => {
    if (checkLevel(PACKED_YARD).verdict !== 'unknown')
      throw new Error('The packed board no longer uses up the budget.');
  });
}

function speedRow(name: string, levels: readonly Level[], rounds: number): Row {
  const pairs = Array.from({ length: rounds }, (): [number, number] => {
    const answers: (number | null)[][] = [];
    const perMinute = (solve: (level: Level) => number | null): number =>
      (levels.length * 60_000) / timeMs(() => answers.push(levels.map(solve)));
    const pair: [number, number] = [
      perMinute((level) => solveLevel(level).ticks),
      perMinute((level) => plainSearch(level)),
    ];
    if (String(answers[0]) !== String(answers[1])) throw new Error(`${name}: the two searches disagree.`);
    return pair;
  });
  return ratioRow(name, 'levels/min', pairs, { atLeast: 50 });
}

/** Of a whole Node process that checks the worst levels we can think of. */
async function memoryRows(): Promise<Row[]> {
  const script = fileURLToPath(new URL('solver-memory.ts', import.meta.url));
  const run = async (...words: string[]): Promise<{ peakMegabytes: number; verdicts: string[] }> =>
    JSON.parse((await promisify(execFile)(process.execPath, ['--import', 'tsx', script, ...words])).stdout);
  const { peakMegabytes, verdicts } = await run();
  if (!verdicts.includes('unknown')) throw new Error('No level used up the budget, so this is not the peak.');
  const peaks: number[] = [];
  for (const index of verdicts.keys()) peaks.push((await run(String(index))).peakMegabytes);
  return [
    limitRow('Solver: peak memory, the worst level', 'MB', Math.max(...peaks), { atMost: 256 }),
    limitRow('Solver: peak memory, the worst levels one after another', 'MB', peakMegabytes, { atMost: 256 }),
  ];
}

export function readLevel(file: URL): Level {
  const { level } = parseLevelFile(readFileSync(file));
  if (!level) throw new Error(`${fileURLToPath(file)} is not a level.`);
  return level;
}

function timeMs(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}
