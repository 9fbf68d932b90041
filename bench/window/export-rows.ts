import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import type { Catalogue } from '../../app/text/catalogue.ts';
import { serveZips } from '../../scripts/serve-zips.ts';
import { limitRow, median, type Row, sized } from '../row.ts';
import { prepareForScripts } from './running-app.ts';
import { choose, untilShown } from './scenes.ts';
import { inWorstLanguage } from './worst-language.ts';

const ROOMS = 20;
const AT_THE_TITLE_MS = 3000;
/** It has the largest pictures. */
const WORLD = 'treetop';
const SAY_PROCESSOR_TIME =
  "data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.cpuUsage())))";

export async function exportRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'ricky-bench-'));
  writeFileSync(join(folder, 'pack.txt'), `title: Twenty rooms\nworld: ${WORLD}\n`);
  for (let number = 1; number <= ROOMS; number++) {
    const text = readFileSync(`levels/sleeping-garden/level${number}.txt`, 'utf8');
    writeFileSync(join(folder, `level${number}.txt`), text.replace(/^world:.*$/m, ''));
  }
  const seconds = Array.from({ length: sized(5, 1) }, (_, run) => secondsToExport(folder, join(folder, `${run}.zip`)));
  const zip = readFileSync(join(folder, '0.zip'));
  const [language, megabytes] = await inWorstLanguage((browser, words) => megabytesToFirstLevel(zip, browser, words));
  rmSync(folder, { recursive: true });
  return [
    limitRow('Export of twenty rooms: processor time', 's', median(seconds), { atMost: 5 }),
    limitRow(`Exported game: fetched before the first level can be played, in ${language}`, 'MB', megabytes, {
      atMost: 1,
    }),
  ];
}

function secondsToExport(folder: string, out: string): number {
  const words = ['--import', SAY_PROCESSOR_TIME, 'dist/cli/ricky.js', 'export', folder, '--out', out];
  const said = execFileSync(process.execPath, words, { encoding: 'utf8' });
  const { user, system }: NodeJS.CpuUsage = JSON.parse(said.trim().split('\n').at(-1) ?? '');
  return (user + system) / 1e6;
}

/** As for the game's own page, but the solver is counted too, which a level asks for as it opens. */
async function megabytesToFirstLevel(
  zip: Uint8Array,
  browser: Browser,
  { language, messages }: Catalogue,
): Promise<number> {
  const host = await serveZips({ game: zip });
  const page = await browser.newPage({ locale: language });
  await page.goto(`${host.address}game/`);
  await prepareForScripts(page);
  await untilShown(page, 'main');
  await sleep(AT_THE_TITLE_MS);
  const atTitle = new Map(host.served);
  const solver = page.waitForEvent('worker');
  await choose(page, messages['title.play'] as string);
  await Promise.all([untilShown(page, '[data-phase=ready]'), solver]);
  // Sound is asked for by a timer once the level is open, and nothing waits for it.
  const files = [...host.served].filter(([path]) => atTitle.has(path) || !path.endsWith('.ogg'));
  await page.close();
  host.close();
  return files.reduce((sum, [, bytes]) => sum + bytes, 0) / 1e6;
}
