import { describe, expect, test } from 'vitest';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { scratchFolder } from './scratch.ts';

describe.each([
  ["a browser's folder", () => new KeyValueFolder(new PathMap([['other/level1.txt', '']]), 'own')],
  ['a folder on disk', () => new DiskFolder(scratchFolder())],
])('%s', (_, makeFolder) => {
  test('gives back every byte, and text as UTF-8', () => {
    const [folder, bytes] = [makeFolder(), Uint8Array.from({ length: 256 }, (_, byte) => byte)];
    folder.write('bytes', bytes);
    folder.write('text', 'é');
    expect([[...folder.read('bytes')], [...folder.read('text')]]).toEqual([[...bytes], [0xc3, 0xa9]]);
    expect([folder.info('text').size, folder.info('none'), folder.read('none')]).toEqual([2, undefined, undefined]);
  });

  test('lists its own files and folders, and follows a rename', () => {
    const folder = makeFolder();
    folder.write('a.txt', '');
    for (const name of ['b.txt', 'c.txt']) folder.subfolder('Pack').write(name, '');
    folder.rename('a.txt', 'd.txt');
    expect([folder.fileNames(), folder.folderNames()]).toEqual([['d.txt'], ['Pack']]);
    expect(folder.subfolder('Pack').fileNames()).toEqual(['b.txt', 'c.txt']);
  });

  test("changes a file's stamp with its content", () => {
    const folder = makeFolder();
    folder.write('a', 'one');
    const before = folder.info('a').stamp;
    folder.write('a', 'two');
    expect(folder.info('a').stamp).not.toBe(before);
  });

  test('adds a whole folder or none of it', () => {
    const folder = makeFolder();
    const files = (...names) => new Map(names.map((name) => [name, Uint8Array.of(1)]));
    folder.addFolder('Whole', files('a', 'b'));
    expect(() => folder.addFolder('Half', files('a', '../b'))).toThrow('not a plain file name');
    expect([folder.folderNames(), folder.subfolder('Whole').fileNames()]).toEqual([['Whole'], ['a', 'b']]);
  });

  test('takes no path for a name', () => {
    expect(() => makeFolder().write('../a', '')).toThrow('not a plain file name');
  });
});
