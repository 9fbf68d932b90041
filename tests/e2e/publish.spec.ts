import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { board, FLOOR } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { LONGER_STROLL, STROLL } from './levels.ts';

test('a pack is published once its unwinnable level is mended, with the story that is typed for it', async ({
  machine,
}) => {
  machine.ship(STROLL).write('documents/Caves/level1.txt', { ...board('XK-D', FLOOR), name: 'Walled in' });
  const player = await machine.start();
  const zip = join(machine.home, 'Caves.zip');
  await player.pickFile(zip);
  await player.choose('Workshop', 'Pack Campaign');
  await player.button('1 Walled in').waitFor();
  await player.choose('Publish');
  await expect(player.button(/level1\.txt.*Walled in.*Cannot be won/)).toBeVisible();
  await expect(player.button('Save the game')).toHaveCount(0);
  expect(await player.accessFaults()).toEqual([]);

  machine.write('documents/Caves/level1.txt', LONGER_STROLL);
  await player.text('Every level can be won.').waitFor();
  await player.choose('Title and look');
  await player.page.getByLabel('Story').fill('Dusk falls.');
  await player.choose(/^Save$/, 'Save the game', /^OK$/);
  expect(strFromU8(unzipSync(readFileSync(zip))['index.html'])).toContain('"story":"Dusk falls."');
});
