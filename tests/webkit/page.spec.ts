import { board } from '../support/boards.ts';
import { expect, linkOf } from '../web/site.ts';
import { asIPhone, asSafari17, watchSounds, withoutOgg } from '../web/stand-ins.ts';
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

test('a level is drawn where the mouse is, and is there when the page starts again', async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('Workshop', 'New level', 'Ladder H');
  await player.drag([2, 0], [6, 0]);
  await player.choose('Save');
  await player.page.locator('[data-state]').filter({ hasText: 'Saved' }).waitFor();

  await visitor.open();
  await player.choose('Workshop', 'Pack The Golden Key', 'Pack The Lost Star', 'Pack The Sleeping Garden');
  await player.choose('level1.txt', 'Edit this level');
  expect(await player.page.locator('textarea').inputValue()).toMatch(/^00HHHHH0{13}\n/);
});

test.describe(() => {
  test.use({ standIns: { asSafari17, asIPhone, withoutOgg, watchSounds } });

  test('without Ogg, as in Safari 17, the tune and the effects are decoded', async ({ visitor }) => {
    const player = await visitor.open(linkOf(STROLL));
    await player.holdUntil('ArrowRight', player.page.locator('dialog.result'));
    const decoded = () =>
      player.page.evaluate(() =>
        Howler._howls.filter((howl) => howl.duration() > 0).map((howl) => /([a-z]+)-[\w-]{8}\.ogg/.exec(howl._src)[1]),
      );
    await expect.poll(decoded, { timeout: 60_000 }).toEqual(expect.arrayContaining(['key', 'meadow']));
  });
});
