import { Player } from '../e2e/player.ts';
import { expect, holdBack, test } from './site.ts';

const NOTICE = 'The game has not started';

test('the title shows before the code behind it, and a choice made meanwhile is carried out', async ({
  page,
  address,
}) => {
  const release = await holdBack(page, /behind-title/);
  await page.goto(address);
  const player = new Player(page);
  await player.choose('Arcade', 'Settings');
  await expect(player.text(NOTICE)).toHaveCount(0);
  release();
  await player.screen('Settings').waitFor();
  await player.choose('Back');
  await player.screen('Main menu').waitFor();
});

test('a start that fails says so, with its cause', async ({ page, address }) => {
  await page.addInitScript(() => delete window.matchMedia);
  await page.goto(address);
  await expect(page.getByText(NOTICE)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('matchMedia');
});

test('a page whose script never comes says so after a while', async ({ page, address }) => {
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto(address);
  await expect(page.getByText(NOTICE)).toBeHidden();
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  await expect(page.getByText(NOTICE)).toBeVisible();
});
