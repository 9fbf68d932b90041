import { expect, test } from 'vitest';
import { worldOf } from '../../app/game/campaign.ts';
import { chosenIn, findChosen } from '../../app/game/pack.ts';
import { duplicateLevel, ownLevel } from '../../app/storage/level-edits.ts';
import { levelText, scratchLibrary } from './scratch-library.ts';

test.each([ownLevel, duplicateLevel])('a level that is copied out of a shipped pack keeps its look (%#)', (copy) => {
  const { library, write } = scratchLibrary();
  write('shipped/beds/pack.txt', 'world: glasshouse');
  write('shipped/beds/level1.txt', levelText('Fern'));
  const pack = library.readPack('shipped/beds');
  const [first, again] = [1, 2].map(() => copy(library, chosenIn(pack, pack.files[0])));
  const file = findChosen(library.readPack(first.packId), first);
  expect(worldOf(file)).toBe('glasshouse');
  expect(file.level).toEqual({ ...pack.files[0].level, world: 'glasshouse' });
  expect(again).toEqual(first);
});
