import type { Page } from '@playwright/test';
import { launchChromium } from '../../scripts/chromium.ts';
import { alternate, limitRow, type Row, sized } from '../row.ts';
import { droppedFrames, droppedRow } from './dropped-frames.ts';
import { prepareForScripts } from './running-app.ts';
import { bareWindow, busiestLevel, choose, runAt, untilShown } from './scenes.ts';
import { BARE_SITE, continueOnTheWeb, GAME_SITE, inTab } from './tabs.ts';

const FULL_HD = { width: 1920, height: 1080 };

export async function webRows(): Promise<Row[]> {
  const level = busiestLevel();
  await bareWindow(level.sprites);
  const browser = await launchChromium();
  const megabytes = await inTab(browser, GAME_SITE, '', megabytesToFirstLevel);
  const dropped = await alternate(
    sized(3, 1),
    () =>
      inTab(
        browser,
        GAME_SITE,
        '',
        (page) => continueOnTheWeb(page, runAt(level)).then(() => droppedFrames(page)),
        FULL_HD,
      ),
    () => inTab(browser, BARE_SITE, `#${level.sprites}`, droppedFrames, FULL_HD),
  );
  await browser.close();
  return [
    limitRow('Web page: fetched before the first level can be played', 'MB', megabytes, { atMost: 1.5 }),
    droppedRow('Web page: dropped frames at 1920 × 1080', dropped, 0),
  ];
}

/** All that the page has had by then, uncompressed, whether it waited for it or not. */
async function megabytesToFirstLevel(page: Page): Promise<number> {
  await prepareForScripts(page);
  await choose(page, 'Play', 'Three lives: The Golden Key', 'Esc Skip');
  await untilShown(page, '[data-phase=ready]');
  const sizes = await page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .map(({ name, decodedBodySize }) => [name, decodedBodySize] as const),
  );
  return [...new Map(sizes).values()].reduce((sum, bytes) => sum + bytes) / 1e6;
}
