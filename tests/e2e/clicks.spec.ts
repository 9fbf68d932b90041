import { FLOOR, second, shippedLevel } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { plugInPad } from './pad.ts';

const GATE = second('X.1..R..f.C....K...D', '------------W-------', FLOOR);

async function open(machine, level) {
  const player = await machine.ship(level).start();
  await player.choose('Play from the map');
  await player.takeTheClock();
  await player.choose(/^1 /);
  return Object.assign(player, { log: player.page.getByRole('log') });
}

test('the mouse alone reads the board, undoes and wins, and any key takes over from it', async ({ machine }) => {
  const player = await open(machine, GATE);
  const { mouse } = player.page;
  const point = async (column) => {
    const { x, y } = await player.middleOf([column, 17]);
    await mouse.move(x, y, { steps: 2 });
    await player.frames(2);
  };
  const click = async (column, frames = 150) => {
    await point(column);
    await mouse.down();
    await mouse.up();
    await player.frames(frames);
  };

  await point(2);
  await expect(player.text('A red triangle lever. Passing it swaps 1 block.')).toBeVisible();
  await expect(player.page.locator('.spotlight')).toBeVisible();
  await click(7, 2);
  await expect(player.page.locator('.band')).toHaveText('He cannot get there in one move.');
  await click(2);
  await player.choose('Undo');
  await player.frames(3);
  await expect(player.log).toContainText('Red block, shut');
  await click(2);

  await click(7, 5);
  await player.press('KeyQ');
  await player.frames(60);
  await expect(player.log).toContainText('Ricky: row 18, column 4.');
  for (const column of [10, 11]) await click(column);
  await expect(player.log).toContainText('Crate pushed');
  expect(await player.accessFaults()).toEqual([]);
  await click(19, 200);
  await expect(player.dialog('Solved!')).toBeVisible();
});

test('a tap of a key or the pad moves one cell, Hurry hurries, and the cursor sends him', async ({ machine }) => {
  const player = await open(machine, second('X.................KD', FLOOR));
  const isIn = (column) => expect(player.log).toContainText(`Ricky: row 19, column ${column}.`);
  await player.press('ArrowRight', 'ArrowRight');
  await player.frames(40);
  await isIn(3);
  await player.page.keyboard.down('Shift');
  await player.play('R10');
  await player.page.keyboard.up('Shift');
  await player.frames(15);
  await isIn(6);

  const pad = await plugInPad(player);
  await pad.tap('left');
  await player.frames(15);
  await isIn(5);
  await pad.tap('l3', 'right', 'right', 'right');
  await expect(player.log).toContainText('Cursor: row 19, column 8. A: Walk here.');
  await pad.tap('a');
  await player.frames(40);
  await isIn(8);
});

test('a puzzle with a walker is solved from the accessibility tree and the keys alone', async ({ machine }) => {
  const player = await open(machine, shippedLevel('lost-star/level21.txt'));
  const { page, log } = player;
  const hear = async (words) => {
    await player.frames(900);
    await expect(log).toContainText(words);
  };
  const pickFromList = async (name) => {
    await player.press('KeyL', 'KeyL');
    const names = (await player.dialog('What is on the board').ariaSnapshot()).match(/(?<=button ").*(?=")/g);
    const index = names.findIndex((each) => name.test(each));
    for (let down = 0; down < index; down++) await player.press('ArrowDown');
    await expect(page.getByRole('button', { name: names[index], exact: true })).toBeFocused();
    await player.press('Enter');
  };

  await expect(page.getByRole('application', { name: 'The puzzle' })).toBeFocused();
  await expect(page.getByRole('application')).toHaveAccessibleDescription(/L opens a cursor/);
  await hear('Ricky: row 8, column 8. He can go left, right.');
  await player.press('ArrowUp');
  await hear('He cannot go up.');
  await player.press('ArrowRight');
  await hear('Ricky: row 8, column 9.');

  await player.press('KeyL', 'ArrowRight');
  await hear('A ladder. Ricky can climb it, and stand on its top. Cursor: row 8, column 10. Enter: Walk here.');
  await player.press('KeyL');
  expect(await player.accessFaults()).toEqual([]);
  await player.press('Escape', 'Escape');

  await pickFromList(/Push the crate to the left/);
  await hear('Crate pushed. Now Crate: row 13, column 13.');
  await pickFromList(/^Red lever/);
  await hear('Enter: Throw the lever, going right.');
  await player.press('Enter');
  await hear(/Lever thrown\..* Red block, open: row 14, column 13\./);

  await pickFromList(/^Key/);
  await hear('In reach of: Walker.');
  await player.press('Enter');
  // He listens for half a minute on the walker's floor.
  await hear(/He took a key\. Now Door, open/);
  await hear('Ricky: row 14, column 7.');
  await pickFromList(/Push the crate to the right/);
  await hear('Crate pushed.');
  await pickFromList(/^Door/);
  await player.press('Enter');
  await hear('Ricky went through the door.');
  await expect(player.dialog('Solved!')).toBeVisible();
});
