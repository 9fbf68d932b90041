import { FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { Player } from '../e2e/player.ts';
import { board, FLOOR } from '../support/boards.ts';
import { expect, holdBack, linkOf, storedPaths, test } from './site.ts';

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

test.describe(() => {
  test.use({ locale: 'de' });

  test('the title is not seen until it is in his language, and then has the cursor', async ({ page, address }) => {
    const release = await holdBack(page, /assets\/de-/);
    await page.goto(address);
    await expect(page.locator('main')).toBeAttached();
    await expect(page.locator('main')).toBeHidden();
    release();
    await expect(page.getByRole('button', { name: 'Spielen' })).toBeFocused();
  });

  test('a level in a link opens over the title, however late his language comes', async ({ page, address }) => {
    const release = await holdBack(page, /assets\/de-/);
    await page.goto(address + linkOf(board('X.K.D', FLOOR)));
    await expect(page.locator('main')).toBeAttached();
    release();
    await new Player(page).phase('ready').waitFor();
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  });
});

test('the title is not seen until Ricky has his outfit on', async ({ page, address }) => {
  const settings = JSON.stringify({ ...FRESH_DOCUMENTS.settings, outfit: 'sailor' });
  await page.addInitScript((text) => localStorage.setItem('rickys-adventure/profile/settings.json', text), settings);
  const release = await holdBack(page, /outfits/);
  const asked = page.waitForRequest(/outfits/);
  await page.goto(address, { waitUntil: 'commit' });
  await asked;
  await expect(page.locator('main')).toBeHidden();
  release();
  await new Player(page).screen('Main menu').waitFor();
});

test('the title is in high contrast as soon as it is seen', async ({ visitor, context, address }) => {
  const { page } = await visitor.open();
  await new Player(page).choose('Settings', 'High contrast');
  await expect.poll(() => storedPaths({ page }, /settings/)).not.toEqual([]);
  await holdBack(context, /behind-title/);
  await page.goto(address);
  await page.getByRole('button', { name: 'Settings' }).waitFor();
  const sky = await page
    .locator('.board canvas')
    .evaluate((canvas) => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data]);
  expect(sky).toEqual([0, 0, 0, 255]);
});

test("a level's time stands until its ground has come, and not for its landscape", async ({ page, address }) => {
  await holdBack(page, /atlas-ricky-mine-background/);
  const release = await holdBack(page, /atlas-ricky-mine\./);
  await page.goto(address + linkOf({ ...board('X.K.D', FLOOR), world: 'mine' }), { waitUntil: 'commit' });
  const player = new Player(page);
  await player.phase('ready').waitFor();
  const bonus = await player.hud('bonus').textContent();
  await player.page.keyboard.down('ArrowRight');
  await player.text('Loading…').waitFor();
  await player.page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(player.hud('bonus')).toHaveText(bonus);
  release();
  await player.dialog(/Level complete|New best|Solved/).waitFor();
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
