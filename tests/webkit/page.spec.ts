import { board } from '../support/boards.ts';
import { expect, linkOf } from '../web/site.ts';
import { asIPhone, asSafari17, withoutOgg, withoutWebGl } from '../web/stand-ins.ts';
import { test } from './visitor.ts';

const STROLL = { ...board('X.K.D', '-----'), name: 'Café stroll' };

test.use({ viewport: { width: 1024, height: 600 } });

test('a shared link opens its level, and the win is there when the page starts again', async ({ visitor }) => {
  const player = await visitor.open(linkOf(STROLL));
  await player.screen('Café stroll').waitFor();
  await player.page.locator('.report .good').waitFor();
  await player.holdUntil('ArrowRight', player.page.locator('dialog.result .news'));

  await visitor.open(linkOf(STROLL));
  await player.page.locator('.wing').filter({ hasText: 'Your best' }).waitFor();
});

test.describe(() => {
  test.use({ standIns: { asSafari17, asIPhone, withoutOgg, withoutWebGl } });

  test('a level is drawn where the mouse is, and is there when the page starts again', async ({ visitor }) => {
    const player = await visitor.open();
    await player.choose('Workshop', 'New level', 'Ladder H');
    await player.drag([2, 0], [6, 0]);
    await player.choose('Save');
    await expect.poll(player.page.locator('[data-state]').textContent).toBe('Saved');

    await visitor.open();
    await player.choose('Workshop', 'Pack The Golden Key', 'Pack The Lost Star', 'Pack The Sleeping Garden');
    await player.choose('level1.txt', 'Edit this level');
    expect(await player.page.locator('textarea').inputValue()).toMatch(/^00HHHHH0{13}\n/);
  });

  test('the title does not show through a level whose background has not come', async ({ visitor }) => {
    visitor.withhold(/mine-background/);
    const { page } = await visitor.open();
    const sky = () =>
      page.locator('.board canvas').evaluate((canvas) => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data]);
    await expect.poll(async () => (await sky())[2]).toBeGreaterThan(100);
    await page.goto(visitor.address + linkOf({ ...STROLL, world: 'mine' }));
    await page.locator('[data-phase=ready]').waitFor();
    await expect.poll(sky).toEqual([0, 0, 0, 255]);
  });

  test('without Ogg, as in Safari 17, the tune and the effects are decoded', async ({ visitor }) => {
    const player = await visitor.open(linkOf(STROLL));
    await player.phase('ready').waitFor();
    await player.holdUntil('ArrowRight', player.page.locator('dialog.result'));
    const decoded = () =>
      player.page.evaluate(() =>
        Howler._howls.filter((howl) => howl.duration() > 0).map((howl) => /([a-z]+)-[\w-]{8}\.ogg/.exec(howl._src)[1]),
      );
    await expect.poll(decoded, { timeout: 60_000 }).toEqual(expect.arrayContaining(['key', 'meadow']));
  });
});
