import { GARDEN_ID } from '../../app/game/pack.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { expect, test } from './game.ts';
import { CLIFF, LONGER_STROLL, STROLL } from './levels.ts';

test('a win in the garden leads back to its map, and on to the next room', async ({ machine }) => {
  const player = await machine.store('settings', { motion: 'reduced' }).start();
  await player.press('Enter');
  await player.takeTheClock();
  await player.choose('Go on');
  await player.winByClicks(shippedLevels('sleeping-garden')[0].level);
  await player.choose('Go on');
  await expect(player.button(/^2 /)).toBeFocused();
  await expect(player.page.locator('.stop:not(.locked)')).toHaveCount(2);
});

test('with keys and no sight, he hears the hint, finds the secret for good, and goes through the gate', async ({
  machine,
}) => {
  const player = await machine.store('progress', { reached: { [GARDEN_ID]: 11 } }).start();
  await player.choose('Adventures', 'Map: The Sleeping Garden');
  await expect(player.button(/^14 /)).toBeFocused();
  await player.press('ArrowLeft', 'Enter');
  await expect(player.button('The snail')).toHaveAttribute('aria-description', /back wall/);
  expect(await player.accessFaults()).toEqual([]);
  await player.button(/^12 /).focus();
  await player.press('Tab');
  await expect(player.button('Ivy on the wall')).toBeFocused();
  await player.press('Enter');
  await expect(player.button(/^13 /)).toBeFocused();
  await expect.poll(() => machine.stored('progress').packs[GARDEN_ID].opened).toHaveLength(1);

  await player.press('ArrowLeft', 'ArrowUp', 'Enter');
  await player.screen('First light').waitFor();
  await player.press('Enter');
  await expect(player.button(/^14 /)).toBeFocused();
});

test('a branch is typed in the workshop, with its mistakes named, and shows on the map', async ({ machine }) => {
  for (const [index, level] of [STROLL, LONGER_STROLL, CLIFF].entries())
    machine.write(`documents/Caves/level${index + 1}.txt`, level);
  const player = await machine.ship(STROLL).start();
  await player.choose('Workshop', /^Pack /, 'Title and look', 'Add a path');
  const field = player.page.getByRole('textbox', { name: 'Its levels' });
  await field.fill('2 from 9');
  await player.text('There is no level 9').waitFor();
  await field.fill('2 from 1');
  await player.choose('Save');
  await expect.poll(() => machine.read('documents/Caves/pack.txt')).toContain('branch: 2 from 1\n');
  await player.choose('Back', 'Play from the map');
  await expect(player.button('2 locked')).toHaveAttribute('aria-description', 'Solve level 1 to open it.');
});
