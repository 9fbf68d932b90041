import type { Browser } from '@playwright/test';
import type { Catalogue } from '../../app/text/catalogue.ts';
import { LANGUAGES, loadCatalogue } from '../../app/text/languages.ts';
import { launchChromium } from '../../scripts/chromium.ts';

/** Measures in each language, and gives the largest figure. */
export async function inWorstLanguage(
  measure: (browser: Browser, words: Catalogue) => Promise<number>,
): Promise<[language: string, figure: number]> {
  const browser = await launchChromium();
  const figures: [string, number][] = [];
  for (const language of Object.keys(LANGUAGES)) {
    figures.push([language, await measure(browser, await loadCatalogue(language))]);
  }
  await browser.close();
  return figures.reduce((worst, each) => (each[1] > worst[1] ? each : worst));
}
