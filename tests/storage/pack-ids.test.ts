import { cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { exportPack } from '../../app/host/exports.ts';
import { Library } from '../../app/storage/library.ts';
import { keepFile } from '../support/keep-file.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { levelText, scratchLibrary } from './scratch-library.ts';

/** A pack that has been played, and so has its id written down. */
function played(files = {}) {
  const disk = scratchLibrary({ 'Caves/level1.txt': levelText('A'), ...files });
  const idOf = (folder) => disk.library.packInFolder(folder);
  const { id } = disk.library.readPack(idOf('Caves'));
  return { ...disk, id, idOf };
}

describe("a pack's id", () => {
  test('follows its folder to another name', () => {
    const { id, idOf, path } = played();
    renameSync(path('own/Caves'), path('own/Grottoes'));
    expect(idOf('Grottoes')).toBe(id);
  });

  test('follows it through a backup, to another machine', () => {
    const { id, path } = played();
    const other = scratchLibrary();
    cpSync(path('own/Caves'), other.path('own/Old caves'), { recursive: true });
    expect(other.library.packInFolder('Old caves')).toBe(id);
  });

  test('is not inherited by a new folder of the same name', () => {
    const { id, idOf, path, write } = played();
    rmSync(path('own/Caves'), { recursive: true });
    write('own/Caves/level1.txt', levelText('A'));
    expect(idOf('Caves')).not.toBe(id);
  });

  test.each(['A copy', 'Caves 2'])('stays with the folder already known, and not with %s', (copy) => {
    const { id, idOf, path } = played();
    cpSync(path('own/Caves'), path(`own/${copy}`), { recursive: true });
    const copyId = idOf(copy);
    expect([idOf('Caves'), copyId === id]).toEqual([id, false]);
    rmSync(path('own/Caves'), { recursive: true });
    expect(idOf(copy)).toBe(copyId);
  });

  test('outlasts the loss of its pack.txt', () => {
    const { id, idOf, path, write } = played();
    write('own/Caves/pack.txt', 'title: Rewritten by hand');
    renameSync(path('own/Caves'), path('own/Grottoes'));
    expect(idOf('Grottoes')).toBe(id);
  });

  test('is new for an import, even when the first pack is gone', async () => {
    const { id, library, path } = played();
    const { fileName, bytes } = await exportPack(library, id);
    rmSync(path('own/Caves'), { recursive: true });
    expect((await keepFile(library, fileName, bytes)).packId).not.toBe(id);
  });

  test('is new for an import whose pack.txt is in an older encoding, which keeps its accents', async () => {
    const bytes = Buffer.from('title: Caf\xE9\nid: theirs', 'latin1');
    const { library, path } = scratchLibrary();
    const zip = zipSync({ 'A/pack.txt': bytes, 'A/level1.txt': Buffer.from(levelText('A')) });
    const { packId } = await keepFile(library, 'A.zip', zip);
    expect(readFileSync(path('own/A/pack.txt'), 'latin1')).toBe(`title: Caf\xE9\nid: theirs\nid: ${packId.slice(5)}\n`);
    expect(packId).not.toBe('pack/theirs');
    expect(library.readPack(packId).textProblems).toMatchObject([{ code: 'not-utf-8' }]);
  });

  test("is added to a pack.txt without changing the author's bytes", () => {
    const bytes = Buffer.from('title: Caf\xE9\r\nA note\r\n', 'latin1');
    const { id, path } = played({ 'Caves/pack.txt': bytes });
    const line = `id: ${id.replace('pack/', '')}\r\n`;
    expect(readFileSync(path('own/Caves/pack.txt'))).toEqual(Buffer.concat([bytes, Buffer.from(line)]));
  });
});

test("records kept under a folder's name go to that folder, and then follow it", () => {
  const { library, path, write } = scratchLibrary({ 'Café 50%/level1.txt': levelText('A') });
  const profile = memoryProfile();
  profile.data.documents['high-scores'] = { version: 2, tables: { 'pack/Café 50%': [] } };
  const upgraded = new Library(library.shipped, library.own, profile);
  expect(upgraded.packInFolder('Café 50%')).toBe('pack/Café 50%');
  renameSync(path('own/Café 50%'), path('own/Renamed'));
  write('own/Café 50%/level1.txt', levelText('B'));
  expect(upgraded.packInFolder('Renamed')).toBe('pack/Café 50%');
  expect(upgraded.packInFolder('Café 50%')).not.toBe('pack/Café 50%');
});
