import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type { Plugin } from 'vite';
import type { Catalogue } from '../../app/text/catalogue.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { alternate, limitRow, type Row, sized, withoutTarget } from '../row.ts';
import { droppedFrames, droppedRow } from './dropped-frames.ts';
import { prepareForScripts } from './running-app.ts';
import { bareWindow, busiestLevel, choose, runAt, untilShown } from './scenes.ts';
import { BARE_SITE, continueOnTheWeb, GAME_SITE, inTab } from './tabs.ts';
import { inWorstLanguage } from './worst-language.ts';

const FULL_HD = { width: 1920, height: 1080 };
/** A player looks at a level before he sets off. The bare page gets as long to settle. */
const LOOK_MS = 2000;
const NO_WEBGL = ['--disable-gpu', '--disable-3d-apis'];
const AT_THE_TITLE_MS = 3000;

export async function webRows(): Promise<Row[]> {
  const [language, megabytes] = await inWorstLanguage(megabytesToFirstLevel);
  return [
    limitRow(`Web page: fetched before the first level can be played, in ${language}`, 'MB', megabytes, {
      atMost: 1.5,
    }),
    await fullHdRow('canvas', LOOK_MS, ...NO_WEBGL),
    await fullHdRow('canvas, playing the moment the page has loaded', 0, ...NO_WEBGL),
    ...(sized(true, false) ? [withoutTarget(await fullHdRow('software WebGL', LOOK_MS))] : []),
  ];
}

async function fullHdRow(name: string, lookMs: number, ...switches: string[]): Promise<Row> {
  const level = busiestLevel();
  await bareWindow(level.sprites);
  const browser = await launchChromium(...switches);
  const inPlay = (page: Page): Promise<number> =>
    continueOnTheWeb(page, runAt(level), lookMs).then(() => droppedFrames(page));
  const settled = (page: Page): Promise<number> => sleep(lookMs).then(() => droppedFrames(page));
  const dropped = await alternate(
    sized(3, 1),
    () => inTab(browser, GAME_SITE, '', inPlay, FULL_HD),
    () => inTab(browser, BARE_SITE, `#${level.sprites}`, settled, FULL_HD),
  );
  await browser.close();
  return droppedRow(`Web page: dropped frames at 1920 × 1080, ${name}`, dropped, 0);
}

/** Every file that the server has been asked for by then, whole and uncompressed, whether the page waits for it or not. */
function megabytesToFirstLevel(browser: Browser, { language, messages }: Catalogue): Promise<number> {
  const askedAtMs = new Map<string, number>();
  const counter: Plugin = {
    name: 'counter',
    configurePreviewServer({ config, middlewares }) {
      middlewares.use(({ url = '/' }, _, next) => {
        const file = join(config.build.outDir, url === '/' ? 'index.html' : url);
        askedAtMs.set(file, askedAtMs.get(file) ?? Date.now());
        next();
      });
    },
  };
  return inTab(browser, { ...GAME_SITE, plugins: [counter], locale: language }, '', async (page) => {
    await prepareForScripts(page);
    await untilShown(page, 'main');
    await sleep(AT_THE_TITLE_MS);
    // The page notes the moment itself. On a busy machine we would hear of it only after more had been asked for.
    const [readyAtMs] = await Promise.all([
      page.evaluate(whenLevelIsReady),
      choose(page, messages['title.play'] as string, messages['story.go-on'] as string),
    ]);
    return (
      [...askedAtMs].reduce((bytes, [file, atMs]) => bytes + (atMs <= readyAtMs ? statSync(file).size : 0), 0) / 1e6
    );
  });
}

/** Runs in the page. */
async function whenLevelIsReady(): Promise<number> {
  while (!document.querySelector('[data-phase=ready][aria-busy=false]')) await new Promise(requestAnimationFrame);
  return Date.now();
}
