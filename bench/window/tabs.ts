import type { Browser, Page } from '@playwright/test';
import { type InlineConfig, preview } from 'vite';
import type { Size } from '../../app/game/geometry.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { type DocumentName, type Documents, FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { prepareForScripts } from './running-app.ts';
import { BARE_PAGE_FOLDER, continueRun, untilShown } from './scenes.ts';

export const GAME_SITE: InlineConfig = { mode: 'web' };
export const BARE_SITE: InlineConfig = { configFile: false, build: { outDir: BARE_PAGE_FOLDER } };

export async function inTab<Figure>(
  browser: Browser,
  { locale, ...site }: InlineConfig & { locale?: string },
  hash: string,
  measure: (page: Page) => Promise<Figure>,
  viewport: Size = WIDE_VIEW_SIZE,
): Promise<Figure> {
  const server = await preview({ ...site, preview: { port: 0 } });
  const page = await browser.newPage({ viewport, locale });
  await page.goto(`${server.resolvedUrls?.local[0]}${hash}`);
  const figure = await measure(page);
  await page.close();
  await server.close();
  return figure;
}

export async function continueOnTheWeb(page: Page, run: Partial<Documents['runs']>, lookMs = 0): Promise<void> {
  await restartWith(page, 'runs', run);
  await continueRun(page, lookMs);
}

export async function restartWith<Name extends DocumentName>(
  page: Page,
  name: Name,
  change: Partial<Documents[Name]>,
): Promise<void> {
  const file = {
    key: `rickys-adventure/profile/${name}.json`,
    text: JSON.stringify({ ...FRESH_DOCUMENTS[name], ...change }),
  };
  await page.evaluate(({ key, text }) => localStorage.setItem(key, text), file);
  await page.reload();
  await prepareForScripts(page);
  await untilShown(page, 'main');
}
