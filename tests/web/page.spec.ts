import { readFileSync } from 'node:fs';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { board } from '../support/boards.ts';
import { expect, linkOf, storedPaths, test, WITH_WEBGL } from './site.ts';

test.use(WITH_WEBGL);

const STROLL = { ...board('XKD', '---'), name: 'Café stroll' };
const WON = /Level complete|New best time/;

const captions = (player) => player.page.getByRole('button', { name: /^Captions/ });

test('the page plays the campaign, has nothing to quit, and keeps a run over a reload', async ({ visitor }) => {
  const player = await visitor.open();
  await expect(player.button('Settings')).toBeVisible();
  await expect(player.button('Quit')).toHaveCount(0);
  await player.choose('Play with three lives');
  await expect(player.hud('level')).toHaveText('1');
  await player.holdUntil('ArrowRight', player.phase('playing'));
  await player.press('Escape');
  await player.dialog('Paused').waitFor();
  await player.page.reload();
  await expect(player.button('Continue')).toBeVisible();
});

test('a link opens its level ready to play, and the win is stored', async ({ visitor }) => {
  const player = await visitor.open(linkOf(STROLL));
  await expect(player.screen('Café stroll')).toBeVisible();
  await player.holdUntil('ArrowRight', player.dialog(WON));
  await expect.poll(() => storedPaths(player, /profile\/levels\/\w+\.json$/)).toHaveLength(1);

  await player.page.goto(visitor.address + linkOf({ ...STROLL, name: 'Another' }));
  await expect(player.screen('Another')).toBeVisible();
});

test('a damaged link says so over the menu, and the link of an unfinished level opens the editor', async ({
  visitor,
}) => {
  const player = await visitor.open(linkOf(STROLL).slice(0, -12));
  await expect(player.text('This link or code is damaged')).toBeVisible();
  await player.choose('OK');
  await expect(player.screen('Main menu')).toBeVisible();

  const friend = await visitor.open(linkOf({ ...board('.KD', '---'), name: 'No start' }));
  await friend.choose(/^OK$/);
  await expect(friend.screen('Level editor').locator('textarea')).toHaveValue(/name: No start/);
});

test('two tabs do not save over each other', async ({ visitor }) => {
  const [one, other] = [await visitor.open(), await visitor.open()];
  for (const player of [one, other]) await player.choose('Settings');
  const before = await captions(other).textContent();
  await captions(one).click();
  await expect(captions(other)).not.toHaveText(before);
});

test('two tabs that go their own ways with one run keep both, and Continue asks which', async ({ visitor }) => {
  const one = await visitor.open();
  await one.choose('Play with three lives');
  await one.holdUntil('ArrowRight', one.phase('playing'));
  await one.press('Escape');
  await one.dialog('Paused').waitFor();
  const other = await visitor.open();
  await other.choose('Continue');
  await other.holdUntil('ArrowLeft', other.phase('playing'));
  await other.press('Escape');
  await other.choose('Save and leave');
  // A run that the other tab has taken comes back only once a tick is played here.
  const bonus = await one.hud('bonus').textContent();
  await one.choose('Resume');
  await expect(one.hud('bonus')).not.toHaveText(bonus);
  await one.press('Escape');
  await one.choose('Save and leave', 'Continue');
  await expect(one.dialog('Which adventure?').getByRole('button', { name: /^Level 1/ })).toHaveCount(2);
});

test('two tabs keep a board game each', async ({ visitor }) => {
  const tabs = [await visitor.open(), await visitor.open()];
  for (const player of tabs) {
    await player.choose('Arcade', 'Proximity', 'New game', 'Start');
    await player.phase('human').waitFor();
  }
  for (const player of tabs) {
    await player.press('Enter');
    await expect(player.hud('red')).not.toHaveText('0');
    await player.choose('Menu', 'Save and leave');
  }
  await tabs[1].choose('Continue');
  await expect(tabs[1].dialog('Which game?').getByRole('button', { name: /2 moves/ })).toHaveCount(2);
});

test('a full storage gives a message, and play goes on', async ({ visitor }) => {
  // Chromium goes by the room that it found at the first write, so the storage is full before the game starts.
  const tools = await visitor.context.newCDPSession(await visitor.context.newPage());
  await tools.send('Storage.overrideQuotaForOrigin', { origin: new URL(visitor.address).origin, quotaSize: 1 });
  const player = await visitor.open(linkOf(STROLL));
  await player.holdUntil('ArrowRight', player.text("could not be saved: the browser's storage for this page is full"));
  await player.choose('OK');
  await expect(player.dialog(WON)).toBeVisible();
});

test('the page refuses a script that is not one of its files', async ({ visitor }) => {
  const { page } = await visitor.open();
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(/Content Security Policy/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  visitor.faults = visitor.faults.filter((fault) => !fault.includes('inline script'));
});

test('the editor copies a link that opens its level, and refuses one that is too long', async ({ visitor }) => {
  await visitor.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const player = await visitor.open();
  await player.choose('Workshop');
  await expect(player.button('Export as zip')).toBeVisible();
  await expect(player.button('Open levels folder')).toHaveCount(0);
  await player.choose('New level');
  const text = player.page.locator('textarea');
  await text.fill(makeLevel(STROLL));
  await player.choose('Copy link');
  const link = await player.page.evaluate(() => navigator.clipboard.readText());

  await text.fill(makeLevel(STROLL) + `${'A long note. '.repeat(100)}\n`.repeat(101));
  await player.choose('Copy link');
  await expect(player.text('A link holds a level of up to 128 KiB')).toBeVisible();
  await player.choose('OK');

  await player.choose('Paste text');
  await expect(text).toHaveValue(makeLevel(STROLL));

  const friend = await visitor.open(link.replace(visitor.address, ''));
  await expect(friend.screen('Café stroll')).toBeVisible();
});

test('a pack goes out as a download, comes back in through the picker, and is kept', async ({ visitor }) => {
  const player = await visitor.open();
  const { page } = player;
  await player.choose('Workshop');
  const [download] = await Promise.all([page.waitForEvent('download'), player.choose('Export as zip')]);
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.choose('Open a file')]);
  const buffer = readFileSync(await download.path());
  await picker.setFiles({ name: download.suggestedFilename(), mimeType: 'application/zip', buffer });
  await player.choose('Skip');
  await player.phase('ready').waitFor();
  await player.press('Escape');
  await player.choose('Keep this pack');
  await expect.poll(() => storedPaths(player, /level30\.txt$/)).toHaveLength(1);

  await page.reload();
  await player.choose('Adventures');
  await expect(player.page.getByRole('button', { name: /^Map: The Golden Key/ })).toHaveCount(2);
});

test("a link's level is edited as a copy, and a reload does not open the link again", async ({ visitor }) => {
  const player = await visitor.open(linkOf(STROLL));
  await player.screen('Café stroll').waitFor();
  await player.press('Escape');
  await player.choose('Edit a copy');
  await expect(player.screen('Level editor')).toContainText('Saved in Imported');
  await player.page.reload();
  await expect(player.screen('Main menu')).toBeVisible();
});
