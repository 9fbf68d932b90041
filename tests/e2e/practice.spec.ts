import { expect, test } from './game.ts';
import { CLIFF, DODGE, LONGER_STROLL, STROLL } from './levels.ts';

/** The board's pixels around one cell. */
const lookAt = async (player, column, row) => {
  const { x, y, width } = await player.page.locator('.board').boundingBox();
  const cell = width / 20;
  return player.page.screenshot({ clip: { x: x + column * cell, y: y + row * cell, width: cell, height: cell } });
};

test('a win earns a medal, opens the next level and is kept', async ({ machine }) => {
  const player = await machine.ship(STROLL, LONGER_STROLL, CLIFF, CLIFF).start();
  await player.choose('Play from the map');
  await expect(player.button('4 locked')).toBeVisible();
  await player.press('Enter');
  await player.strollToTheDoor();
  await expect(player.dialog('New best time!')).toContainText('Gold medal');
  await expect.poll(() => machine.bests()).toMatchObject([{ ticks: 77, parTicks: 77 }]);
  await player.quit();

  const again = await machine.start();
  await again.choose('Play from the map');
  await expect(again.button('2 Longer stroll')).toBeFocused();
  await expect(again.button('4 Cliff')).toBeVisible();
  await again.press('ArrowLeft');
  await expect(again.text('Best 1.28s, par 1.28s')).toBeVisible();
  await again.choose('Watch best');
  await expect(again.screen('Replay')).toBeVisible();
});

test('the ghost runs the best time again while Ricky stands still', async ({ machine }) => {
  const player = await machine.ship(LONGER_STROLL).start();
  await player.choose('Play from the map', '1 Longer');
  await player.strollToTheDoor();
  await player.choose('Try again');
  await player.takeTheClock();
  await player.frames(60);
  const empty = await lookAt(player, 7, 18);
  await player.play('N70');
  expect((await lookAt(player, 7, 18)).equals(empty)).toBe(false);
  await player.play('N20');
  expect((await lookAt(player, 7, 18)).equals(empty)).toBe(true);
});

test('tries are unlimited, and rewinding undoes a death', async ({ machine }) => {
  const player = await machine.ship(CLIFF).start();
  await player.choose('Play from the map', '1 Cliff');
  for (const next of ['2', '3', '4', '5']) {
    await player.holdUntil('ArrowRight', player.phase('ended'));
    await player.press('KeyR');
    await expect(player.hud('lives')).toHaveText(next);
  }
  await player.holdUntil('ArrowRight', player.phase('ended'));
  await player.page.keyboard.down('KeyZ');
  await expect(player.hud('bonus')).toHaveText('4000');
  await expect(player.hud('score')).toHaveText('000000');
  await expect(player.hud('lives')).toHaveText('5');
});

test('a try with a rewind earns no medal', async ({ machine }) => {
  const player = await machine.ship(LONGER_STROLL).start();
  await player.choose('Play from the map', '1 Longer');
  await player.holdUntil('Space', player.page.locator('[data-hud=bonus]', { hasNotText: '4000' }));
  await player.holdUntil('KeyZ', player.phase('held'));
  await player.strollToTheDoor();
  await expect(player.text('Medals are for a try with no undo, rewind or help')).toBeVisible();
  await expect.poll(() => machine.bests()).toEqual([null]);
});

test('a hint draws the way on, and "Show me" wins the level', async ({ machine }) => {
  const player = await machine.ship(DODGE).start();
  await player.choose('Play from the map', '1 Dodge');
  const before = await lookAt(player, 3, 18);
  await player.press('KeyH');
  await expect(player.text('Follow the dots')).toBeVisible();
  await expect(player.text(/^wait \d/)).toBeVisible();
  expect((await lookAt(player, 3, 18)).equals(before)).toBe(false);

  await player.press('KeyP');
  await player.choose('Show me', 'Speed 1x', 'Speed 2x', 'Speed 4x');
  await expect(player.button('Again')).toBeVisible();
  expect(Number(await player.hud('score').textContent())).toBeGreaterThan(4000);
});

test('the idle title screen plays a demo, and a key ends it', async ({ machine }) => {
  const player = await machine.ship(DODGE).start();
  await expect(player.screen('Demo')).toContainText('Demo: Dodge', { timeout: 40_000 });
  await player.press('KeyJ');
  await expect(player.screen('Main menu')).toBeVisible();
});
