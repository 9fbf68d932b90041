import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBackup } from '../support/backups.ts';
import { fixtureBytes, fixturePath } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { STROLL } from './levels.ts';
import { plugInPad } from './pad.ts';

test('a backup named at the start is offered, a damaged one is refused, and one is saved', async ({ machine }) => {
  const player = await machine.start(fixturePath('backups/version-1.rickybackup'));
  await player.choose(/^Restore$/, /^OK$/);
  await expect(player.button('Continue')).toBeVisible();
  expect(machine.has('documents/Caves/level5.txt')).toBe(true);

  await player.drop('cut.rickybackup', fixtureBytes('backups/version-1.rickybackup').subarray(0, 999));
  await expect(player.text(/cut.rickybackup was not restored.*damaged/)).toBeVisible();
  const path = join(machine.home, 'mine.rickybackup');
  await player.pickFile(path);
  await player.choose('OK', 'Settings', 'Backup', 'Save a backup', 'OK');
  expect(parseBackup(readFileSync(path)).packs.map(({ folderName }) => folderName)).toEqual(['', 'Caves', 'Ébauches']);
});

test('the first window is generous, and a pad keeps the screen awake', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  const share = await player.page.evaluate(
    () => document.querySelector('main').getBoundingClientRect().height / screen.height,
  );
  expect(share).toBeGreaterThan(0.79);
  await player.page.evaluate(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (type) => (window.lock = request(type));
  });
  await (await plugInPad(player)).tap('down');
  expect(await player.page.evaluate(async () => (await window.lock).released)).toBe(false);
});

test("the window and its menu speak the system's language, and then the one that is chosen", async ({ machine }) => {
  // Only Linux lets a test say what the system's language is.
  machine.flags = process.platform === 'linux' ? [] : ['--lang=de'];
  machine.env.LANGUAGE = 'de_DE';
  const player = await machine.ship(STROLL).start();
  const menuItem = () =>
    player.app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('workshop').label);
  await expect.poll(menuItem).toBe('&Werkstatt');
  await player.choose('Optionen', /^Sprache/);
  await expect(player.screen('Settings')).toBeVisible();
  expect(await menuItem()).toBe('&Workshop');
});
