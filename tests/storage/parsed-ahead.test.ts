import { expect, test } from 'vitest';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { parseAhead } from '../../scripts/parsed-levels-plugin.ts';
import { memoryProfile } from '../support/memory-profile.ts';

const ahead = new Map(JSON.parse(JSON.stringify([...parseAhead('levels')])));

function packsOf(shipped, parsedAhead) {
  const library = new Library(shipped, KeyValueFolder.holding('own', {}), memoryProfile(), parsedAhead);
  return library.locations().map(({ id }) => library.readPack(id));
}

test('the levels that the build parses are just what the parser gives', () => {
  const packs = packsOf(new DiskFolder('levels'), ahead);
  expect(packs).toEqual(packsOf(new DiskFolder('levels')));
  const known = new Set([...ahead.values()].map(({ level }) => level));
  expect(packs.flatMap(({ files }) => files).filter(({ level }) => known.has(level)).length).toBeGreaterThan(120);
});

test('a shipped level that has been edited since the build is parsed afresh', () => {
  const [text] = ahead.keys();
  const edited = KeyValueFolder.holding('shipped', { 'level1.txt': text.replace(/^name:.*/m, 'name: Edited') });
  expect(packsOf(edited, ahead)[0].files[0].level.name).toBe('Edited');
});
