import { FLOOR, levelIn, third } from '../support/boards.ts';
import { expect, test } from './game.ts';

test('a small room fills a wide window, and a smashed robot comes with an offer to undo', async ({ machine }) => {
  const level = levelIn('rules-3/stepping-stone.txt');
  const grid = level.grid.with(9, '------ArX10KD0------');
  const player = await machine.ship({ ...level, grid }).start();
  await player.choose('Play from the map', '1 ');
  const { width, height } = await player.page.locator('.board').boundingBox();
  expect(width / height).toBeGreaterThan(1.3);

  const offer = player.text(/Pip is smashed.*undoes/);
  await player.takeTheClock();
  await player.play('R10 N20');
  await expect(offer).toBeVisible();
  await player.press('KeyU');
  await player.frames(2);
  await expect(offer).toBeHidden();
});

test('a screen reader is told what a walk would do to Pip, what it did, and who the door waits for', async ({
  machine,
}) => {
  const player = await machine.ship(third('....-', 'AX4.R..K.D', FLOOR)).start();
  await player.choose('Play from the map', '1 ');
  await player.takeTheClock();
  const hear = async (words, ...keys) => {
    await player.press(...keys);
    await player.frames(120);
    await expect(player.page.getByRole('log')).toContainText(words);
  };
  await expect(player.page.getByRole('application')).toHaveAccessibleDescription(/Pip, the robot, walks/);
  await hear('Pip would go to row 19, column 3. Then Red plate, down', 'KeyL', 'ArrowRight', 'ArrowRight');
  await hear(/Now Red block, open: row 19, column 5\..* Pip: row 19, column 3\./, 'Enter');
  await hear('He cannot walk back.', 'KeyL', 'ArrowRight', 'ArrowRight');
  await hear(/Plate released\..* Pip: row 19, column 4\./, 'Enter');
  await hear('The door would wait for Pip.', 'KeyL', ...Array(4).fill('ArrowRight'));
  await hear('At: Door, waiting for Pip.', 'Enter');
  await expect(player.page.getByRole('status').filter({ hasText: /cannot both reach the door.*undoes/ })).toBeVisible();
});
