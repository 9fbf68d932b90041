import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { launchChromium } from '../../scripts/chromium.ts';
import { alternate, limitRow, type Row, ratioRow, sized } from '../row.ts';
import { keyLagFrames } from './input-lag.ts';
import { RunningApp } from './running-app.ts';
import { bareWindow, busiestLevel, continueRun, profileFile, runAt } from './scenes.ts';
import { scriptTimesMs } from './script-time.ts';
import { BARE_SITE, continueOnTheWeb, GAME_SITE, inTab } from './tabs.ts';

const RUNS = sized(3, 1);
const [WARM_UP_MS, TRACE_MS] = sized<[number, number]>([3000, 10_000], [500, 2000]);
const NAME = 'Script time a frame, 99th percentile';

export async function frameRows(): Promise<Row[]> {
  const rows = [await canvasRow('canvas', '')];
  if (sized(true, false)) rows.push(await canvasRow('canvas, second rules', 'lost-star'), await webglRow());
  return [...rows, limitRow('Key press to changed picture, slowest', 'frames', await keyLagFrames(), { atMost: 2 })];
}

async function canvasRow(name: string, pack: string): Promise<Row> {
  const level = busiestLevel(pack);
  const [game, bare] = [{ files: profileFile('runs', runAt(level)) }, await bareWindow(level.sprites)];
  const pairs = await alternate(
    RUNS,
    () => RunningApp.measure(game, ({ page }) => continueRun(page).then(() => slowFrameMs(page))),
    () => RunningApp.measure(bare, ({ page }) => slowFrameMs(page)),
  );
  return ratioRow(`${NAME}, ${name}`, 'ms', pairs, { atMost: 1.5 });
}

async function webglRow(): Promise<Row> {
  const [level, browser] = [busiestLevel(), await launchChromium()];
  const pairs = await alternate(
    RUNS,
    () => inTab(browser, GAME_SITE, '', (page) => continueOnTheWeb(page, runAt(level)).then(() => slowFrameMs(page))),
    () => inTab(browser, BARE_SITE, `#${level.sprites}`, slowFrameMs),
  );
  await browser.close();
  return ratioRow(`${NAME}, WebGL`, 'ms', pairs, { atMost: 1.5 });
}

async function slowFrameMs(page: Page): Promise<number> {
  await sleep(WARM_UP_MS);
  const times = (await scriptTimesMs(page, TRACE_MS)).sort((a, b) => a - b);
  return times[Math.floor(times.length * 0.99)] ?? Number.NaN;
}
