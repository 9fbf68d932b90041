// What Safari, an iPhone or a locked-down frame lacks, taken away from Chromium. tests/webkit has the real engine.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import english from '../../locales/en.json' with { type: 'json' };
import { Player } from '../e2e/player.ts';
import { board } from '../support/boards.ts';
import { expect, linkOf, test } from './site.ts';
import { asIPhone, asSafari17, watchSounds, withoutOgg, withStorageBlocked } from './stand-ins.ts';

const STROLL = { ...board('XKD', '---'), name: 'Stroll' };

test.use({ reducedMotion: 'reduce' });

async function openWith(visitor, scripts, fragment) {
  for (const script of scripts) await visitor.context.addInitScript(script);
  return visitor.open(fragment);
}

const played = ({ page }) => page.evaluate(() => window.played);
const tuneOf = async (player) => (await played(player)).find(({ loop }) => loop);

test('Safari 17, which has no Ogg, plays a level with its tune and effects', async ({ visitor }) => {
  const player = await openWith(visitor, [asSafari17, withoutOgg, watchSounds], linkOf(STROLL));
  await player.press('ArrowDown');
  await expect.poll(() => tuneOf(player), { timeout: 60_000 }).toMatchObject({ channels: 2 });
  await player.strollToTheDoor();
  await expect.poll(() => played(player)).toContainEqual(expect.objectContaining({ loop: false }));
});

test('a browser that has Ogg never fetches the decoder', async ({ visitor }) => {
  const urls = [];
  visitor.context.on('request', (request) => urls.push(request.url()));
  const player = await openWith(visitor, [watchSounds]);
  await player.press('ArrowDown');
  await expect.poll(() => tuneOf(player)).toBeDefined();
  expect(urls.filter((url) => url.includes('vorbis'))).toEqual([]);
});

test('a browser that can neither play nor decode Ogg says so, and the game goes on', async ({ visitor }) => {
  const lockDown = () => ['WebAssembly', 'AudioContext'].map((name) => delete window[name]);
  const player = await openWith(visitor, [withoutOgg, lockDown], linkOf(STROLL));
  await player.press('Escape');
  await player.choose('Settings');
  await expect(player.text('cannot play the sounds')).toBeVisible();
  await player.choose('Back', 'Resume');
  await player.strollToTheDoor();
});

test("on an iPhone a world's tune follows the volume setting, and fullscreen is not offered", async ({ visitor }) => {
  const player = await openWith(visitor, [asIPhone, watchSounds], linkOf(STROLL));
  const gain = () => player.page.evaluate(() => Howler._howls.find((howl) => howl.loop())._sounds[0]._node.gain.value);
  await player.press('ArrowDown');
  await expect.poll(() => tuneOf(player), { timeout: 60_000 }).toMatchObject({ channels: 2 });
  const before = await gain();
  await player.press('Escape');
  await player.choose('Settings');
  await player.button(/^Music/).press('ArrowLeft');
  await expect(player.button(/^Fullscreen/)).toHaveCount(0);
  await player.choose('Back', 'Resume');
  await expect.poll(gain).toBeCloseTo(before - 0.08);
});

test('with its storage blocked the page plays, and says that it cannot save', async ({ visitor }) => {
  const player = await openWith(visitor, [withStorageBlocked], linkOf(STROLL));
  await player.holdUntil('ArrowRight', player.text('storage for this page is switched off'));
  await player.choose('OK');
  await expect(player.dialog(/New best time/)).toBeVisible();
  await player.page.reload();
  await expect(player.screen('Main menu')).toBeVisible();
});

test("the file picker's input is in the document for as long as it is open, as iOS needs", async ({ visitor }) => {
  const player = await visitor.open();
  const input = player.page.locator('input[type=file]');
  await player.choose('Workshop');
  const [picker] = await Promise.all([player.page.waitForEvent('filechooser'), player.choose('Open a file')]);
  await expect(input).toHaveCount(1);
  await picker.setFiles({ name: 'stroll.txt', mimeType: 'text/plain', buffer: Buffer.from(makeLevel(STROLL)) });
  await expect(player.screen('Stroll')).toBeVisible();
  await expect(input).toHaveCount(0);
});

test('in a cross-origin frame, text is copied and pasted through a field', async ({ page, address }) => {
  const site = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<iframe src="${address}" width="700" height="400"></iframe>`);
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  await page.goto(`http://localhost:${site.address().port}/`).finally(() => site.close());
  const player = new Player(page.frameLocator('iframe'));
  const level = player.page.locator('textarea:not(dialog *)');
  await player.choose('Workshop', 'New level');
  const empty = await level.inputValue();
  await level.fill(makeLevel(STROLL));

  await player.choose('Copy text');
  await expect(player.dialog('Copy').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+C');
  await player.choose('OK');
  await level.fill(empty);
  await player.choose('Paste text');
  await expect(player.dialog('Paste').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+V');
  await player.choose('OK');
  await expect(level).toHaveValue(makeLevel(STROLL));

  await player.choose('S Select');
  await player.page.getByRole('application').click();
  for (const key of 'CV') await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(player.page.locator('.solver-panel')).toContainText(english['solver-panel.pending-clip']);
});
