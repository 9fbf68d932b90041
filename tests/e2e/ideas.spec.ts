import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { FLOOR, third } from '../support/boards.ts';
import { expect, test } from './game.ts';

const WEIGHT = { ...third('DKR.XC4-', FLOOR), name: 'Weight' };

test('a win puts its idea in the logbook, whose moment outlives the level', async ({ machine }) => {
  let player = await machine.ship(WEIGHT, third('XKD', FLOOR)).start();
  await player.choose('Play from the map', '1 ');
  await player.takeTheClock();
  await player.play('R30 L99');
  await player.frames(100);
  await expect(player.dialog('Solved')).toContainText('New idea: Dead weight');
  await expect.poll(() => machine.stored('ideas')).toBeDefined();
  await machine.kill();
  rmSync(join(machine.home, 'shipped/level1.txt'));

  player = await machine.start();
  await player.choose('Logbook', 'Ideas: 1 of 32');
  await expect(player.text('Found in Weight')).toBeVisible();
  await expect(player.page.locator('.idea-list')).toHaveText(/^\?{4} Dead weight\?{27}$/);
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Watch it');
  await expect(player.page.getByRole('heading', { name: 'Weight' })).toBeVisible();
  await player.button('Again').waitFor();
});

test('the editor shows the win that goes without an idea, until the level needs it', async ({ machine }) => {
  const player = await machine.start();
  await player.choose('Workshop', 'New level');
  const text = player.page.locator('textarea');
  await text.fill(makeLevel(third('DK..XC.-', FLOOR)));
  await player.choose('it needs none');
  await expect(player.page.locator('.idea-list')).toBeEmpty();
  await player.choose('Reveal 32 more');
  await expect(player.button('Crate step')).toBeFocused();
  await player.choose('Dead weight');
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('OK');
  await expect(text).toHaveValue(/^needs: crate-on-plate$/m);
  await expect(player.page.getByRole('alert')).toHaveText('It does not need “Dead weight”.');
  await player.choose('Watch');
  await player.button('Again').waitFor();
  await player.press('Escape');

  await player.choose('S Select');
  await player.drag([2, 18]);
  await player.press('R', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', '4');
  await expect(player.button('Needs: Dead weight')).toBeVisible();
  await expect(player.page.getByRole('alert')).toBeHidden();
});
