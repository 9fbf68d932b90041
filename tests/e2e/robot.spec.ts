import { levelIn } from '../support/boards.ts';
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
