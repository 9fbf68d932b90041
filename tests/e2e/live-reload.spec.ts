import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { sampleLevel } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { LONGER_STROLL, STROLL } from './levels.ts';

const named = (name) => ({ ...LONGER_STROLL, name });

async function practise(machine) {
  const player = await machine.start();
  await player.choose('Play from the map', /^1 /);
  await player.phase('ready').waitFor();
  return player;
}

test("the player's file replaces a shipped level however it is saved, until it is removed", async ({ machine }) => {
  const player = await practise(machine.ship(STROLL));
  const file = machine.write('documents/level1.txt', named('In a new folder'));
  await expect(player.screen('In a new folder')).toContainText('Can be won');

  machine.write('documents/level1.txt', '');
  machine.write('documents/level1.txt', named('Truncated first'));
  await expect(player.screen('Truncated first')).toBeVisible();

  renameSync(machine.write('documents/.level1.txt.swp', named('Renamed into place')), file);
  await expect(player.screen('Renamed into place')).toBeVisible();

  rmSync(file);
  await expect(player.screen('Stroll')).toBeVisible();

  rmSync(join(machine.home, 'documents'), { recursive: true });
  machine.write('documents/level1.txt', named('Folder made again'));
  await expect(player.screen('Folder made again')).toBeVisible();
  machine.write('documents/level1.txt', named('Still watched'));
  await expect(player.screen('Still watched')).toBeVisible();
});

test("a checkout's own levels are watched too", async ({ machine }) => {
  const player = await practise(machine.ship(STROLL));
  machine.write('shipped/level1.txt', named('Changed in the checkout'));
  await expect(player.screen('Changed in the checkout')).toBeVisible();
});

test('a broken save leaves the last good board up, with the problem marked', async ({ machine }) => {
  machine.ship(STROLL).write('documents/level1.txt', named('Good'));
  const player = await practise(machine);
  machine.write('documents/level1.txt', makeLevel(named('Broken')).replace('K', 'Q'));
  await expect(player.text('Line 19, column 5: "Q" is not a symbol')).toBeVisible();
  await expect(player.page.locator('.mark')).toHaveText('19:5');
  await expect(player.screen('Good')).toContainText('This is the last good board');
  await player.strollToTheDoor();
});

test('a level that cannot be won shows where Ricky is stopped', async ({ machine }) => {
  const player = await practise(machine.ship(STROLL));
  machine.write('documents/level1.txt', sampleLevel('gallery-too-far'));
  await expect(player.text('Cannot be won')).toBeVisible();
  await expect(player.page.locator('.mark')).toHaveText('Stopped here');
});

test('an adventure takes a change at its next level, and a later file extends it', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play with three lives');
  await player.page.evaluate(() => {
    window.packArrived = new Promise((resolve) => window.ricky.onMessage(({ pack }) => pack?.files[1] && resolve()));
  });
  machine.write('documents/level1.txt', named('Too late'));
  machine.write('documents/level2.txt', named('Added'));
  await player.page.evaluate(() => window.packArrived);
  await player.strollToTheDoor();
  await expect(player.dialog('Level complete!')).toContainText('Stroll in 1.28s');
  await player.press('Enter');
  await expect(player.screen('Added')).toBeVisible();
});

test('a subfolder is a pack, with progress and high scores of its own', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  machine.write('documents/Caves/level1.txt', named('Cave'));
  await player.choose('Adventures', 'Three lives: Caves');
  await player.strollToTheDoor();
  await player.choose('Continue', 'Enter your initials');
  await player.page.locator('.initials').waitFor();
  await player.choose('Sign');
  const id = `pack/${/^id: (.*)/m.exec(machine.read('documents/Caves/pack.txt'))[1]}`;
  await expect.poll(() => Object.keys(machine.stored('high-scores')?.tables ?? {})).toEqual([id]);
  expect(Object.keys(machine.stored('progress').packs)).toEqual([id]);
});

test('"Open levels folder" makes the folder, with an example that can be won', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.watchShell();
  await player.choose('Workshop', 'Open levels folder');
  await expect.poll(() => player.shellCalls()).toEqual([['openPath', join(machine.home, 'documents')]]);
  await expect(async () => {
    await player.choose('Pack Campaign');
    await expect(player.button('Pack My levels')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(player.button(/^1 /)).toContainText('wins');
});
