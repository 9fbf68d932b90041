import { fileURLToPath } from 'node:url';
import { strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { CAMPAIGN_ID, GARDEN_ID } from '../../app/game/pack.ts';
import { makeGameZip } from '../../app/host/export-game.ts';
import { KIT_FILE } from '../../app/host/game-kit.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { memoryProfile } from '../support/memory-profile.ts';

const FOLDERS = ['map/garden', 'map/life', 'meadow', 'treetop'];

test.each([
  [GARDEN_ID, ['map/garden', 'map/life', 'treetop']],
  [CAMPAIGN_ID, ['meadow']],
])('an export of %s holds the pictures of its own worlds and map', async (id, wanted) => {
  const shipped = new DiskFolder(fileURLToPath(new URL('../../levels', import.meta.url)));
  const library = new Library(shipped, KeyValueFolder.holding('own', {}), memoryProfile());
  const atlas = FOLDERS.map((url) => ({ url, isLazy: true, frames: { [`${url}/picture`]: [0, 0, 1, 1] } }));
  const kit = JSON.stringify({ atlas, files: [], tunes: {}, licences: '', script: '', styles: [] });
  const files = unzipSync(await makeGameZip(library.open(id), async (path) => strToU8(path === KIT_FILE ? kit : '')));
  expect(FOLDERS.filter((url) => url in files)).toEqual(wanted);
});
