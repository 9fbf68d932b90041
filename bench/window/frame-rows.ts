import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { type InlineConfig, preview } from 'vite';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { type Documents, FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { alternate, limitRow, type Row, ratioRow } from '../row.ts';
import { keyLagFrames } from './key-lag.ts';
import { prepareForScripts, RunningApp } from './running-app.ts';
import { BARE_PAGE_FOLDER, bareWindow, busiestLevel, continueRun, profileFile, runAt, untilShown } from './scenes.ts';
import { scriptTimesMs } from './script-time.ts';

const RUNS = 5;
const [WARM_UP_MS, TRACE_MS] = [3000, 10_000];

export async function frameRows(): Promise<Row[]> {
  const level = busiestLevel();
  const [game, bare] = [{ files: profileFile('runs', runAt(level)) }, await bareWindow(level.sprites)];
  const canvas = await alternate(
    RUNS,
    () => RunningApp.measure(game, ({ page }) => continueRun(page).then(() => slowFrameMs(page))),
    () => RunningApp.measure(bare, ({ page }) => slowFrameMs(page)),
  );

  const browser = await launchChromium();
  const bareSite = { configFile: false, build: { outDir: BARE_PAGE_FOLDER } } as const;
  const webgl = await alternate(
    RUNS,
    () => inTab(browser, { mode: 'web' }, '', (page) => playOnTheWeb(page, runAt(level))),
    () => inTab(browser, bareSite, `#${level.sprites}`, slowFrameMs),
  );
  await browser.close();

  return [
    ratioRow('Script time a frame, 99th percentile, canvas', 'ms', canvas, { atMost: 1.5 }),
    ratioRow('Script time a frame, 99th percentile, WebGL', 'ms', webgl, { atMost: 1.5 }),
    limitRow('Key press to changed picture, slowest', 'frames', await keyLagFrames(), { atMost: 2 }),
  ];
}

async function slowFrameMs(page: Page): Promise<number> {
  await sleep(WARM_UP_MS);
  const times = (await scriptTimesMs(page, TRACE_MS)).sort((a, b) => a - b);
  return times[Math.floor(times.length * 0.99)] ?? Number.NaN;
}

async function inTab(
  browser: Browser,
  site: InlineConfig,
  hash: string,
  measure: (page: Page) => Promise<number>,
): Promise<number> {
  const server = await preview({ ...site, preview: { port: 0 } });
  const page = await browser.newPage({ viewport: WIDE_VIEW_SIZE });
  await page.goto(`${server.resolvedUrls?.local[0]}${hash}`);
  const figure = await measure(page);
  await page.close();
  await server.close();
  return figure;
}

async function playOnTheWeb(page: Page, run: Partial<Documents['runs']>): Promise<number> {
  const text = JSON.stringify({ ...FRESH_DOCUMENTS.runs, ...run });
  await page.evaluate((runs) => localStorage.setItem('rickys-adventure/profile/runs.json', runs), text);
  await page.reload();
  await prepareForScripts(page);
  await untilShown(page, 'main');
  await continueRun(page);
  return slowFrameMs(page);
}
