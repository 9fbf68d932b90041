// Whatever happens to the files meanwhile, an action reaches the level that was chosen, and no work is lost.

import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { fixtureBytes } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { CLIFF, LONGER_STROLL, STROLL } from './levels.ts';

const nameField = ({ page }) => page.getByRole('textbox', { name: 'Name', exact: true });
const state = ({ page }) => page.locator('[data-state]');

async function editing(machine, first, ...others) {
  for (const [index, level] of [first, ...others].entries())
    machine.write(`documents/Caves/level${index + 1}.txt`, level);
  const player = await machine.ship(CLIFF).start();
  await player.choose('Workshop', 'Pack Campaign');
  await player.button('Pack Caves').waitFor();
  await player.page.locator('[data-file="level1.txt"]').click();
  await player.choose('Edit this level');
  await player.screen('Level editor').waitFor();
  return player;
}

function move(machine, from, to) {
  renameSync(join(machine.home, 'documents', from), join(machine.home, 'documents', to));
}

test('a level that is reordered, in a pack that is renamed, is saved where it now stands', async ({ machine }) => {
  const player = await editing(machine, STROLL, LONGER_STROLL);
  await nameField(player).fill('Mine');
  move(machine, 'Caves/level1.txt', 'Caves/level3.txt');
  move(machine, 'Caves/level2.txt', 'Caves/level1.txt');
  move(machine, 'Caves', 'Grottoes');
  await player.choose('Save');
  await expect(state(player)).toHaveText('Saved');
  expect(machine.read('documents/Grottoes/level1.txt')).toBe(makeLevel(LONGER_STROLL));
  expect(machine.read('documents/Grottoes/level3.txt')).toContain('name: Mine');
});

test('after a draft in another pack, the list is still that of its folder', async ({ machine }) => {
  machine.write('documents/Attic/level1.txt', STROLL);
  machine.write('documents/Basement/level1.txt', STROLL);
  const draft = { pack: 'pack/Basement', fileName: 'level2.txt', text: makeLevel(CLIFF), saved: null };
  const player = await machine.ship(STROLL).store('draft', { current: draft }).start();
  await player.choose('Not now', 'Workshop', 'Pack Campaign');
  await player.button('Pack Attic').waitFor();
  await player.choose('New level', 'Go on editing it', 'Save');
  await expect(state(player)).toHaveText('Saved');
  await player.choose('Back');
  machine.write('documents/Attic/level2.txt', LONGER_STROLL);
  await player.button('2 Longer stroll').waitFor();
  expect(machine.read('documents/Basement/level2.txt')).toContain('name: Cliff');
});

test('a file that is not UTF-8 is written over only after a question', async ({ machine }) => {
  const bytes = fixtureBytes('faults/windows-1252.txt');
  const player = await editing(machine, bytes);
  await player.drag([0, 0]);
  await player.choose('Save', 'Leave it as it is');
  await expect(state(player)).toHaveText('Not saved');
  expect(readFileSync(join(machine.home, 'documents/Caves/level1.txt'))).toEqual(bytes);
  await player.choose('Save', 'Save anyway');
  await expect(state(player)).toHaveText('Saved');
});

test('naming a level keeps the symbols past column 20', async ({ machine }) => {
  const text = makeLevel(STROLL).replace(/^0{20}$/m, '$&HHH');
  const player = await editing(machine, text);
  await nameField(player).fill('Wide');
  await player.choose('Save');
  await expect.poll(() => machine.read('documents/Caves/level1.txt')).toBe(text.replace('name: Stroll', 'name: Wide'));
});

test('when neither the level nor its draft can be written, the player is told just that', async ({ machine }) => {
  const player = await editing(machine, STROLL);
  for (const folder of ['documents', 'data/profile']) {
    rmSync(join(machine.home, folder), { recursive: true });
    machine.write(folder, 'A file where the folder was');
  }
  await nameField(player).fill('Precious');
  await player.text('Your unsaved level could not be saved').waitFor();
  await player.choose('OK', 'Save');
  await expect(player.text('no draft could be kept')).toBeVisible();
});

test('a run waits for a pack whose folder has gone, and goes on when it is back', async ({ machine }) => {
  for (const [index, level] of [STROLL, LONGER_STROLL].entries())
    machine.write(`documents/Caves/level${index + 1}.txt`, level);
  const player = await machine.ship(CLIFF).start();
  await player.choose('Adventures', 'Three lives: Caves');
  await player.phase('ready').waitFor();
  move(machine, 'Caves', '../Caves');
  await player.strollToTheDoor();
  await player.choose('Continue');
  await expect(player.dialog('The next level is missing')).toContainText('Caves');
  move(machine, '../Caves', 'Found again');
  await expect(player.hud('level')).toHaveText('2');
});

test('with a data folder that cannot be written, the game opens and says that nothing is kept', async ({ machine }) => {
  // Permissions do not stop an administrator, but a file in the folder's place does.
  if (process.getuid?.() === 0) machine.write('data', '');
  else {
    mkdirSync(join(machine.home, 'data'));
    chmodSync(join(machine.home, 'data'), 0o555);
  }
  const player = await machine.ship(STROLL).start();
  await expect(player.text('no score, progress or setting will be kept')).toBeVisible();
});
