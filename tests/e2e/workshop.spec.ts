import { join } from 'node:path';
import { board, FLOOR, second } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { LONGER_STROLL, STROLL } from './levels.ts';

const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
const exactly = ({ page }, name) => page.getByRole('button', { name, exact: true }).click();
const rowOf = async (player, row) =>
  (await field(player, 'The level as text').inputValue()).split('\n')[row].replaceAll('0', '.');

async function inPack(machine, ...levels) {
  for (const [index, level] of levels.entries()) machine.write(`documents/Caves/level${index + 1}.txt`, level);
  const player = await machine.ship(STROLL).start();
  await player.choose('Workshop', 'Pack Campaign');
  await player.button('Pack Caves').waitFor();
  return player;
}

test('a pack is reordered, titled, reported on, played and deleted', async ({ machine }) => {
  const player = await inPack(machine, STROLL, LONGER_STROLL, { ...board('XK-D', FLOOR), name: 'Wall' });
  await player.watchShell();
  await player.button('3 Wall').dragTo(player.button('1 Stroll'));
  await expect(player.button('1 Wall')).toBeFocused();
  await player.press('Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(player.button('3 Wall')).toBeFocused();

  await player.choose('Title and look', 'Add a world');
  await field(player, 'Title').fill('Deep: Down');
  await player.press('Escape');
  await player.choose('Save', 'Report');
  await expect(player.text('Checked: 3 of 3. Can be won: 2.')).toBeVisible();
  await expect(player.button(/^3 Wall Cannot be won/)).toBeVisible();
  expect(await player.accessFaults()).toEqual([]);
  expect(machine.read('documents/Deep  Down/pack.txt')).toMatch(/title: Deep: Down\nworld: meadow/);

  await player.choose('Back', 'Play through');
  await player.screen('Stroll').waitFor();
  await player.menu('workshop');
  await player.choose('Delete pack');
  await player.dialog('Delete the pack?').getByRole('button', { name: 'Delete' }).click();
  await expect(player.button('Pack Campaign')).toBeVisible();
  expect(await player.shellCalls()).toEqual([['trashItem', join(machine.home, 'documents/Deep  Down')]]);
});

test("a piece and the author's name go on to the next level, where a suggestion is taken", async ({ machine }) => {
  const player = await inPack(machine, { ...board('XKD.-', FLOOR), name: 'Post' });
  await player.choose('1 Post', 'Edit this level', 'S Select');
  await player.drag([4, 18]);
  await player.press('Control+x');
  expect(await rowOf(player, 18)).toBe('XKD.................');
  await field(player, 'Author').fill('Ada');
  await player.choose('Save');
  await expect(player.page.locator('[data-state]')).toHaveText('Saved');
  await player.choose('Back', 'New level');
  await expect(field(player, 'Author')).toHaveValue('Ada');

  await player.press('Control+v');
  await player.text('Choose a place').waitFor();
  await player.drag([5, 18]);
  await exactly(player, 'Stamp');
  await player.drag([6, 18]);
  await player.drag([7, 18]);
  await player.press('Escape');
  expect(await rowOf(player, 18)).toBe('.X...---.K........D.');
  await player.choose('Ladder at row 19, column 5');
  await expect(player.text('Can be won')).toBeVisible();
  expect(await rowOf(player, 18)).toBe('.X..H---.K........D.');
});

test('a test play starts anywhere, ends with F5 even when paused, and shows up a short cut', async ({ machine }) => {
  const player = await inPack(machine, { ...second('DKX.1.K.D', FLOOR), name: 'Lever' });
  await player.choose('1 Lever', 'Edit this level', 'With the key');
  await player.drag([12, 18]);
  await player.holdUntil('ArrowLeft', player.dialog('Solved!'));
  await player.press('F5');
  await player.screen('Level editor').waitFor();
  await player.choose('F5 Play');
  await player.phase('ready').waitFor();
  await player.press('KeyP');
  await player.dialog('Paused').waitFor();
  await player.press('F5');
  await player.choose('F5 Play');
  await player.strollToTheDoor();
  await player.press('F5');
  await expect(player.text('Your win made 1 change, and the dots need 0.')).toBeVisible();
  await player.page.getByRole('slider').press('ArrowRight');
  await expect(player.text('after 0.02s')).toBeVisible();
});
