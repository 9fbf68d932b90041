import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { expect, test } from './game.ts';
import { GROUND, LONGER_STROLL, STROLL } from './levels.ts';

const textBox = ({ page }) => page.getByRole('textbox', { name: 'The level as text' });
const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
const rowOf = async (player, row) => (await textBox(player).inputValue()).split('\n')[row].replaceAll('0', '.');

async function editStroll(machine) {
  const player = await machine.ship({ ...STROLL, notes: 'Remember the milk.' }).start();
  await player.choose('Workshop', '1 Stroll', 'Edit this level');
  await player.screen('Level editor').waitFor();
  return player;
}

test('a level is drawn, proven, played and saved', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Workshop', 'New level');
  await expect(player.text('The fastest win takes 2.78s. The timing is easy.')).toBeVisible();
  await expect(player.screen()).not.toContainText(/slack|idle|\bpar\b|tick/i);
  await player.choose('Details');
  await expect(player.dialog('What the solver found')).toContainText('Slack: 30 of 30How many ticks early or late');
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('OK');

  await player.choose('U Rectangle');
  await player.drag([12, 17], [13, 18]);
  expect(await rowOf(player, 18)).toBe('.X.......K..--....D.');
  await expect(player.text('Cannot be won')).toBeVisible();
  await expect(player.text('Stopped here')).toBeVisible();

  await player.choose('Ladder H', 'L Line');
  await player.drag([11, 18], [11, 17]);
  await expect(player.text('Can be won')).toBeVisible();
  await field(player, 'Name').pressSequentially('Over the wall');

  await player.press('F5');
  await player.page.keyboard.down('ArrowUp');
  await player.strollToTheDoor();
  await player.page.keyboard.up('ArrowUp');
  await player.press('F5');
  await expect(player.text('Not saved')).toBeVisible();
  await expect(field(player, 'Name')).toBeFocused();
  await player.press('Control+s');
  await expect(player.page.locator('[data-state]')).toHaveText('Saved');
  const { level } = parseLevel(machine.read('documents/My levels/level1.txt'));
  expect([level.name, level.grid[17]]).toEqual(['Over the wall', '00000000000H--000000']);
  await player.choose('Back');
  await expect(player.button('Pack My levels')).toBeVisible();
  await expect(player.button('1 Over the wall')).toBeFocused();
});

test('Tab passes the palette in one press, and the arrows move within it', async ({ machine }) => {
  const player = await editStroll(machine);
  const focused = player.page.getByRole('toolbar').locator(':focus');
  await player.button('Ladder H').focus();
  await player.press('ArrowRight');
  await expect(focused).not.toHaveAccessibleName('Ladder H');
  await player.press('Tab');
  await expect(player.button('Pencil')).toBeFocused();
  await player.press('Shift+Tab');
  await expect(focused).toHaveCount(1);
  await player.press('Shift+Tab');
  await expect(focused).toHaveCount(0);
});

test('the keyboard draws, selects, moves, mirrors and undoes', async ({ machine }) => {
  const player = await editStroll(machine);
  await player.press('h', 'ArrowRight', 'b');
  expect(await rowOf(player, 15)).toBe('.........Hb.........');
  await player.press('s', 'Space', 'ArrowLeft', 'Space', 'Space', 'ArrowUp', 'ArrowLeft', 'Space');
  expect([await rowOf(player, 14), await rowOf(player, 15)]).toEqual(['........Hb..........', '.'.repeat(20)]);
  await player.choose('Mirror');
  expect(await rowOf(player, 14)).toBe('........dH..........');
  await player.press('Control+z', 'Control+z');
  expect(await rowOf(player, 15)).toBe('.........Hb.........');
  await player.press('Control+y');
  expect(await rowOf(player, 14)).toBe('........Hb..........');
});

test('typing in the text changes the level, and a save keeps the notes', async ({ machine }) => {
  const player = await editStroll(machine);
  const text = await textBox(player).inputValue();
  expect(machine.read('documents/level1.txt')).toBe(text);
  await textBox(player).fill(text.replace('name: Stroll', 'name: Typed').replace(GROUND, '------0-------------'));
  await expect(field(player, 'Name')).toHaveValue('Typed');
  await expect(player.text('Cannot be won')).toBeVisible();

  await player.drag([0, 0]);
  await player.choose('Save');
  await expect.poll(() => machine.read('documents/level1.txt')).toMatch(/^-0{19}\n.*name: Typed.*Remember the milk\./s);
});

test('killed in mid-edit, the next start offers the draft', async ({ machine }) => {
  const player = await editStroll(machine);
  await field(player, 'Hint').fill('Not saved yet');
  await expect.poll(() => machine.kept('draft')?.text).toContain('Not saved yet');
  await machine.kill();

  const again = await machine.start();
  await again.choose('Go on editing it');
  await expect(field(again, 'Hint')).toHaveValue('Not saved yet');
  await expect(again.page.locator('[data-state]')).toHaveText('Not saved');
});

test('closing the window with changes asks first', async ({ machine }) => {
  const player = await editStroll(machine);
  const close = () => player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await field(player, 'Author').fill('Me');
  await close();
  await player.choose('Keep editing');
  await expect(player.dialog('Save the level?')).toBeHidden();
  await close();
  const closed = player.app.waitForEvent('close');
  await player.dialog('Save the level?').waitFor();
  await player.press('ArrowDown');
  await Promise.allSettled([player.press('Enter')]);
  await closed;
  expect(machine.read('documents/level1.txt')).toContain('author: Me');
  expect(machine.kept('draft')).toBeUndefined();
});

test('a change on disk is taken at once, or is a choice if there are changes here too', async ({ machine }) => {
  const player = await editStroll(machine);
  machine.write('documents/level1.txt', LONGER_STROLL);
  await expect(field(player, 'Name')).toHaveValue('Longer stroll');

  await field(player, 'Name').fill('Mine');
  machine.write('documents/level1.txt', { ...STROLL, name: 'Theirs' });
  await player.choose('Keep both');
  await expect(player.page.locator('[data-state]')).toHaveText('Saved');
  expect(machine.read('documents/level1.txt')).toContain('name: Theirs');
  expect(machine.read('documents/level2.txt')).toContain('name: Mine');
});

test('a save that fails gives a message and keeps the draft', async ({ machine }) => {
  const player = await editStroll(machine);
  await field(player, 'Name').fill('Precious');
  rmSync(join(machine.home, 'documents'), { recursive: true });
  machine.write('documents', 'A file where the folder was');
  await player.choose('Save');
  await expect(player.text('are kept as a draft')).toBeVisible();
  await expect.poll(() => machine.kept('draft')?.text).toContain('Precious');
});

test('levels are duplicated, reordered and sent to the trash', async ({ machine }) => {
  machine.ship(STROLL).write('documents/Caves/level1.txt', STROLL);
  machine.write('documents/Caves/level2.txt', LONGER_STROLL);
  const player = await machine.start();
  await player.watchShell();
  await player.choose('Workshop', 'Pack Campaign');
  await player.button('2 Longer stroll').waitFor();
  await player.choose('1 Stroll', 'Duplicate');
  await expect(player.button('3 Stroll')).toBeFocused();
  await player.choose('2 Longer stroll', 'Move earlier');
  await expect(player.button('1 Longer stroll')).toBeFocused();
  expect(machine.read('documents/Caves/level1.txt')).toBe(makeLevel(LONGER_STROLL));

  await player.choose('3 Stroll', 'Delete');
  await player.dialog('Delete the level?').getByRole('button', { name: 'Delete' }).click();
  await expect(player.button('3 Stroll')).toBeHidden();
  expect(await player.shellCalls()).toEqual([['trashItem', join(machine.home, 'documents/Caves/level3.txt')]]);
});

test('a pack of a thousand fills in thumbnails and verdicts only as they come into view', async ({ machine }) => {
  for (let number = 1; number <= 1000; number++) machine.write(`documents/Big/level${number}.txt`, STROLL);
  const player = await machine.ship(STROLL).start();
  await player.choose('Workshop', 'Pack Campaign');
  const last = player.page.locator('[data-file="level1000.txt"]');
  await expect(last).toHaveText('1000');
  await last.scrollIntoViewIfNeeded();
  await expect(last).toContainText('wins');
  await expect(last.locator('canvas')).toBeVisible();
  expect(await player.page.locator('.tile canvas').count()).toBeLessThan(100);
});

test('a small room is drawn on enlarged, and the view widens for the cursor', async ({ machine }) => {
  const grid = Array(20).fill('-'.repeat(20)).with(9, '-------X0K0D--------');
  const player = await machine.ship({ ...STROLL, grid }).start();
  await player.choose('Workshop', '1 Stroll', 'Edit this level');
  const board = player.page.getByRole('application');
  await expect(board).toHaveAttribute('data-view', '80,80,200,200');
  await player.choose('Ladder H');
  await player.drag([8, 9]);
  expect(await rowOf(player, 9)).toBe('-------XHK.D--------');
  await player.press(...Array(5).fill('ArrowLeft'));
  await expect(board).toHaveAttribute('data-view', '60,60,220,220');
});
