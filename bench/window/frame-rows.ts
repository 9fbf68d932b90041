import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { launchChromium } from '../../scripts/chromium.ts';
import { limitRow, median, type Row, sized } from '../row.ts';
import { keyLagFrames } from './input-lag.ts';
import { RunningApp } from './running-app.ts';
import { busiestLevel, continueRun, profileFile, runAt } from './scenes.ts';
import { scriptTimesMs } from './script-time.ts';
import { continueOnTheWeb, GAME_SITE, inTab } from './tabs.ts';

const RUNS = sized(3, 1);
const [WARM_UP_MS, TRACE_MS] = sized<[number, number]>([3000, 10_000], [500, 2000]);
const NAME = 'Script time a frame, 99th percentile';

export async function frameRows(): Promise<Row[]> {
  const rows = [await canvasRow('canvas', '')];
  if (sized(true, false)) rows.push(await canvasRow('canvas, second rules', 'lost-star'), await webglRow());
  return [...rows, limitRow('Key press to changed picture, slowest', 'frames', await keyLagFrames(), { atMost: 2 })];
}

function canvasRow(name: string, pack: string): Promise<Row> {
  const game = { files: profileFile('runs', runAt(busiestLevel(pack))) };
  return scriptRow(name, () => RunningApp.measure(game, ({ page }) => continueRun(page).then(() => slowFrameMs(page))));
}

async function webglRow(): Promise<Row> {
  const [run, browser] = [runAt(busiestLevel()), await launchChromium()];
  const row = await scriptRow('WebGL', () =>
    inTab(browser, GAME_SITE, '', (page) => continueOnTheWeb(page, run).then(() => slowFrameMs(page))),
  );
  await browser.close();
  return row;
}

async function scriptRow(name: string, measure: () => Promise<number>): Promise<Row> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await measure());
  return limitRow(`${NAME}, ${name}`, 'ms', median(times), { atMost: 2 });
}

async function slowFrameMs(page: Page): Promise<number> {
  await sleep(WARM_UP_MS);
  const times = (await scriptTimesMs(page, TRACE_MS)).sort((a, b) => a - b);
  return times[Math.floor(times.length * 0.99)] ?? Number.NaN;
}
