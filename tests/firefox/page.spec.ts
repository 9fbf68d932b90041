import { firefox } from '@playwright/test';
import { PNG } from 'pngjs';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';
import english from '../../locales/en.json' with { type: 'json' };
import { expect, test as inChromium } from '../web/site.ts';
import { faultsOnTour } from '../web/tour.ts';

const test = inChromium.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      if (!process.env.FIREFOX && !findProgram('firefox-esr'))
        installPackages(['firefox-esr'], 'The page is tried in Firefox');
      // Through WebDriver BiDi, which a Firefox that was not built for Playwright speaks too.
      const browser = await firefox.launch({
        channel: 'moz-firefox',
        executablePath: process.env.FIREFOX ?? findProgram('firefox-esr'),
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  viewport: { width: 1366, height: 768 },
  serviceWorkers: 'allow',
});

test('every screen opens and fits, and a level is won', async ({ visitor }) => {
  expect(await faultsOnTour(visitor, english, 'test-results/screens/firefox')).toEqual([]);
});

test("a panel's middle is plain, and a level drawn with the mouse is there after a reload", async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('High scores');
  const { x, y } = await player.page.locator('.scores').boundingBox();
  const corner = PNG.sync.read(await player.page.screenshot({ clip: { x: x + 20, y: y + 20, width: 80, height: 60 } }));
  expect(new Set(new Uint32Array(new Uint8Array(corner.data).buffer)).size).toBe(1);

  await player.choose('Back', 'Workshop', 'New level', 'Ladder H');
  await player.drag([2, 0], [6, 0]);
  await player.choose(/^Save$/);
  await expect(player.page.locator('[data-state]')).toHaveText('Saved');
  await player.page.reload();
  await player.choose('Workshop');
  await player.page.locator('.tile').last().click();
  await player.choose('Edit this level');
  await expect(player.page.locator('textarea')).toHaveValue(/^00HHHHH0{13}\n/);
});
