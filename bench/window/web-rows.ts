import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type { Plugin } from 'vite';
import { launchChromium } from '../../scripts/chromium.ts';
import { alternate, limitRow, type Row, sized, withoutTarget } from '../row.ts';
import { droppedFrames, droppedRow } from './dropped-frames.ts';
import { prepareForScripts } from './running-app.ts';
import { bareWindow, busiestLevel, choose, runAt, untilShown } from './scenes.ts';
import { BARE_SITE, continueOnTheWeb, GAME_SITE, inTab } from './tabs.ts';

const FULL_HD = { width: 1920, height: 1080 };
const AT_THE_TITLE_MS = 3000;

export async function webRows(): Promise<Row[]> {
  const browser = await launchChromium();
  const megabytes = await megabytesToFirstLevel(browser);
  await browser.close();
  return [
    limitRow('Web page: fetched before the first level can be played', 'MB', megabytes, { atMost: 1.5 }),
    await fullHdRow('canvas', '--disable-gpu', '--disable-3d-apis'),
    ...(sized(true, false) ? [withoutTarget(await fullHdRow('software WebGL'))] : []),
  ];
}

async function fullHdRow(name: string, ...switches: string[]): Promise<Row> {
  const level = busiestLevel();
  await bareWindow(level.sprites);
  const browser = await launchChromium(...switches);
  const inPlay = (page: Page): Promise<number> => continueOnTheWeb(page, runAt(level)).then(() => droppedFrames(page));
  const dropped = await alternate(
    sized(3, 1),
    () => inTab(browser, GAME_SITE, '', inPlay, FULL_HD),
    () => inTab(browser, BARE_SITE, `#${level.sprites}`, droppedFrames, FULL_HD),
  );
  await browser.close();
  return droppedRow(`Web page: dropped frames at 1920 × 1080, ${name}`, dropped, 0);
}

/** Every file that the server has been asked for by then, whole and uncompressed, whether the page waits for it or not. */
function megabytesToFirstLevel(browser: Browser): Promise<number> {
  const files = new Set<string>();
  const counter: Plugin = {
    name: 'counter',
    configurePreviewServer({ config, middlewares }) {
      middlewares.use(({ url = '/' }, _, next) => {
        files.add(join(config.build.outDir, url === '/' ? 'index.html' : url));
        next();
      });
    },
  };
  return inTab(browser, { ...GAME_SITE, plugins: [counter] }, '', async (page) => {
    await prepareForScripts(page);
    await untilShown(page, 'main');
    await sleep(AT_THE_TITLE_MS);
    await choose(page, 'Play', 'Go on');
    await untilShown(page, '[data-phase=ready]');
    return [...files].reduce((bytes, file) => bytes + statSync(file).size, 0) / 1e6;
  });
}
