import { rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { playableLevels } from '../../app/game/pack.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { levelText, namesIn, scratchLibrary } from './scratch-library.ts';

const codesIn = ({ files }) => files.map(({ problems }) => problems.map(({ code }) => code).join());

describe('the campaign', () => {
  test("is the shipped levels, and reading it does not make the player's folder", () => {
    const { library, contents } = scratchLibrary();
    expect(library.readPack('campaign')).toMatchObject({
      problem: null,
      files: [1, 2].map((number) => ({ number, isShipped: true, isEdited: false })),
    });
    expect(contents()).toEqual({});
  });

  test.each(['level1.txt', 'Level 01.TXT', 'level1.txt.txt'])('takes %s as level 1 until it is removed', (name) => {
    const { library, path } = scratchLibrary({ [name]: levelText('Mine', 'X.KD') });
    expect(namesIn(library.readPack('campaign'))).toEqual(['Mine', 'Two']);
    rmSync(path(`own/${name}`));
    expect(namesIn(library.readPack('campaign'))).toEqual(['One', 'Two']);
  });

  test('is extended past its last level, and marks only the grids that differ', () => {
    const { library } = scratchLibrary({
      'level1.txt': levelText('Renamed'),
      'level2.txt': levelText('Two', 'X.KD'),
      'level10.txt': levelText('Ten'),
    });
    const levels = playableLevels(library.readPack('campaign'));
    expect(levels.map(({ number, isEdited }) => `${number} ${isEdited}`)).toEqual(['1 false', '2 true', '10 true']);
  });

  test("still plays, and can be read, when a file stands in place of the player's folder", () => {
    const { library, write } = scratchLibrary();
    write('own', 'a file');
    const pack = library.readPack('campaign');
    expect([namesIn(pack), pack.problem]).toEqual([['One', 'Two'], expect.stringContaining('a file stands where')]);
    expect(library.packNames()).toHaveLength(1);
    expect(library.sourceOf('campaign', 'level1.txt')).toBe(library.shipped);
  });
});

describe('a pack', () => {
  test('is each visible subfolder, in natural order', () => {
    const files = ['World 10', 'world 2', 'Caves', '.git'].map((name) => [`${name}/level1.txt`, '']);
    const { library } = scratchLibrary(Object.fromEntries(files));
    expect(library.packNames().map(({ name }) => name)).toEqual(['Campaign', 'Caves', 'world 2', 'World 10']);
  });

  test('plays its good levels whatever is wrong with the others', () => {
    const { library } = scratchLibrary({
      'A/level1.txt': '',
      'A/level2.txt': 'H'.repeat(2 ** 20 + 1),
      'A/level3.txt': levelText('Good'),
      'A/level4.txt/a folder.txt': '',
      'A/notes.txt': 'Ideas',
      'A/.level3.txt.swp': '',
      'A/level3.txt~': '',
    });
    const pack = library.readPack('pack/A');
    expect(codesIn(pack)).toEqual(['empty-file', 'too-large', '', 'unnumbered-file']);
    expect(playableLevels(pack)).toMatchObject([{ number: 3 }]);
  });

  test.skipIf(process.platform === 'win32')('follows links, and a broken one is only its own problem', () => {
    const { library, path } = scratchLibrary({ 'A/level1.txt': levelText('Plain') });
    symlinkSync(path('shipped/level2.txt'), path('own/A/level2.txt'));
    symlinkSync('level3.txt', path('own/A/level3.txt'));
    symlinkSync('nowhere', path('own/A/level4.txt'));
    symlinkSync(path('shipped'), path('own/Linked'));
    expect(codesIn(library.readPack('pack/A'))).toEqual(['', '', 'unreadable', 'unreadable']);
    expect(namesIn(library.readPack('pack/Linked'))).toEqual(['One', 'Two']);
  });

  test('of over 10,000 levels is refused unread', () => {
    const { library } = scratchLibrary();
    const folder = { fileNames: () => Array.from({ length: 10_001 }, (_, index) => `level${index}.txt`) };
    const pack = new Library(library.shipped, { subfolder: () => folder }).readPack('pack/Huge');
    expect(pack).toMatchObject({ files: [], problem: expect.stringContaining('limit is 10000') });
  });

  test('is read again only where it changed, even if the size did not', () => {
    const { library, write } = scratchLibrary({ 'A/level1.txt': levelText('Aa'), 'A/level2.txt': levelText('Bb') });
    library.readPack('pack/A');
    const read = vi.spyOn(DiskFolder.prototype, 'read');
    library.folderOf('pack/A').write('level2.txt', levelText('Cc'));
    write('own/A/level3.txt', levelText('Dd'));
    expect(namesIn(library.readPack('pack/A'))).toEqual(['Aa', 'Cc', 'Dd']);
    expect(read.mock.calls.flat()).toEqual(['level2.txt', 'level3.txt']);
    read.mockRestore();
  });

  test.each(['pack/..', 'pack/../shipped', 'pack/A\\..\\..', 'pack/', 'shipped'])('cannot be %s', (id) => {
    expect(scratchLibrary().library.readPack(id)).toMatchObject({ files: [], problem: expect.any(String) });
  });
});

test('an opened file is a pack of one that gives no way to its neighbours', () => {
  const { library, path, write } = scratchLibrary();
  write('elsewhere/my idea.txt', levelText('Idea'));
  write('elsewhere/level1.txt', levelText('Private'));
  library.opened = { folder: new DiskFolder(path('elsewhere')), fileName: 'my idea.txt' };
  expect(namesIn(library.readPack('opened'))).toEqual(['Idea']);
  expect(() => library.sourceOf('opened', 'level1.txt')).toThrow('not in one of your packs');
  expect(() => library.folderOf('opened')).toThrow('not in one of your packs');
  rmSync(path('elsewhere/my idea.txt'));
  expect(library.readPack('opened').files).toEqual([]);
});
