import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { DIFFICULTIES } from '../app/generator/difficulty.ts';
import { thingsIn } from '../app/generator/things.ts';
import type { GeneratorRun } from './generator-run.ts';
import { limitRow, median, type Row, sized } from './row.ts';

export async function generatorRows(): Promise<Row[]> {
  // Bundled as the game is: tsx wraps every inner function, which slows this code down.
  const [ssr, outDir] = ['generator-run.ts', '../node_modules/.cache/generator'].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const rollupOptions = { output: { entryFileNames: 'run.mjs' } };
  await build({ configFile: false, logLevel: 'error', build: { ssr, outDir, rollupOptions } });
  const running = promisify(execFile)(process.execPath, [`${outDir}/run.mjs`, String(sized(100, 1))]);
  running.child.stderr?.pipe(process.stderr);
  const { stdout } = await running;
  const { made, peakMegabytes } = JSON.parse(stdout) as GeneratorRun;
  const things = made.map(({ grid }) => thingsIn(grid));
  const shared = things.flatMap((one, index) => things.slice(0, index).map((other) => sharedPercent(one, other)));
  return [
    limitRow('Generator: levels that meet every standard', 'levels', made.filter(({ isSound }) => isSound).length, {
      atLeast: made.length,
    }),
    limitRow('Generator: things in the same cells, closest pair', '%', Math.max(...shared), { atMost: 49.9 }),
    ...DIFFICULTIES.flatMap((difficulty) => {
      const times = made.filter((each) => each.difficulty === difficulty).map(({ seconds }) => seconds);
      return [
        limitRow(`Generator: ${difficulty}, median`, 's', median(times), { atMost: 4 }),
        limitRow(`Generator: ${difficulty}, slowest`, 's', Math.max(...times), { atMost: 20 }),
      ];
    }),
    limitRow('Generator: peak memory', 'MB', peakMegabytes, { atMost: 256 }),
  ];
}

/** Of the level with fewer. */
function sharedPercent(one: Set<string>, other: Set<string>): number {
  return (100 * [...one].filter((thing) => other.has(thing)).length) / Math.min(one.size, other.size);
}
