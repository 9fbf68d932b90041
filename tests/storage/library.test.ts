import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { playableLevels } from '../../app/game/pack.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { levelText, namesIn, scratchLibrary } from './scratch-library.ts';

const codesIn = ({ files }) => files.map(({ problems }) => problems.map(({ code }) => code).join());

afterEach(() => vi.restoreAllMocks());

describe('the campaign', () => {
  test('is parsed a file at a step, the shipped ones too, and opening it then reads no level again', () => {
    const { library } = scratchLibrary({ 'level3.txt': levelText('Mine') });
    expect([...library.stepsToOpen('campaign')]).toHaveLength(3);
    const read = vi.spyOn(DiskFolder.prototype, 'read');
    expect(namesIn(library.readPack('campaign'))).toEqual(['One', 'Two', 'Mine']);
    expect(read.mock.calls.filter(([fileName]) => fileName.startsWith('level'))).toEqual([]);
  });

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
    expect(library.locations()).toHaveLength(1);
  });
});

describe('a pack', () => {
  test('is each visible subfolder, in natural order', () => {
    const files = ['World 10', 'world 2', 'Caves', '.git'].map((name) => [`${name}/level1.txt`, '']);
    const { library } = scratchLibrary(Object.fromEntries(files));
    expect(library.locations().map(({ name }) => name)).toEqual(['Campaign', 'Caves', 'world 2', 'World 10']);
  });

  test('plays its good levels whatever is wrong with the others', () => {
    const { packIn } = scratchLibrary({
      'A/level1.txt': '',
      'A/level2.txt': 'H'.repeat(2 ** 20 + 1),
      'A/level3.txt': levelText('Good'),
      'A/level4.txt/a folder.txt': '',
      'A/README.txt': 'Ideas',
      'A/cave.txt': levelText('No number'),
      'A/.level3.txt.swp': '',
      'A/level3.txt~': '',
    });
    const pack = packIn('A');
    expect(codesIn(pack)).toEqual(['empty-file', 'too-large', '', 'unnumbered-file']);
    expect(playableLevels(pack)).toMatchObject([{ number: 3 }]);
  });

  test.skipIf(process.platform === 'win32')('follows links, and a broken one is only its own problem', () => {
    const { packIn, path } = scratchLibrary({ 'A/level1.txt': levelText('Plain') });
    symlinkSync(path('shipped/level2.txt'), path('own/A/level2.txt'));
    symlinkSync('level3.txt', path('own/A/level3.txt'));
    symlinkSync('nowhere', path('own/A/level4.txt'));
    symlinkSync(path('shipped'), path('own/Linked'));
    expect(codesIn(packIn('A'))).toEqual(['', '', 'unreadable', 'unreadable']);
    expect(namesIn(packIn('Linked'))).toEqual(['One', 'Two']);
  });

  test('of over 10,000 levels is refused unread', () => {
    const { packIn } = scratchLibrary({ 'Huge/pack.txt': '' });
    const names = Array.from({ length: 10_001 }, (_, index) => `level${index}.txt`);
    vi.spyOn(DiskFolder.prototype, 'fileNames').mockReturnValue(names);
    expect(packIn('Huge')).toMatchObject({ files: [], problem: expect.stringMatching(/limit is 10,?000/) });
  });

  test('is read again only where it changed, even if the size did not', () => {
    const { library, packIn, write } = scratchLibrary({
      'A/level1.txt': levelText('Aa'),
      'A/level2.txt': levelText('Bb'),
    });
    packIn('A');
    const read = vi.spyOn(DiskFolder.prototype, 'read');
    library.own.subfolder('A').write('level2.txt', levelText('Cc'));
    write('own/A/level3.txt', levelText('Dd'));
    expect(namesIn(packIn('A'))).toEqual(['Aa', 'Cc', 'Dd']);
    expect(read.mock.calls.flat().filter((name) => name !== 'pack.txt')).toEqual(['level2.txt', 'level3.txt']);
  });

  test.each(['pack/..', 'pack/../shipped', 'pack/A\\..\\..', 'pack/', 'shipped'])('cannot be %s', (id) => {
    expect(scratchLibrary().library.readPack(id)).toMatchObject({ files: [], problem: expect.any(String) });
  });
});

describe('pack.txt', () => {
  test('describes its pack, and a mistake in it is named by its line while the pack plays', () => {
    const text = 'title: Deep: Down\nauthor: Åsa\nworld: castle\nworld: mien from 2\nworld: mine from 3';
    const levels = [1, 2, 3].map((number) => [`A/level${number}.txt`, levelText('')]);
    const pack = scratchLibrary({ 'A/Pack.TXT': text, ...Object.fromEntries(levels) }).packIn('A');
    expect(pack).toMatchObject({ name: 'Deep: Down', author: 'Åsa', textProblems: [{ line: 4 }] });
    expect(playableLevels(pack).map(({ chapter }) => chapter.world)).toEqual(['castle', 'castle', 'mine']);
  });

  test('makes a folder beside the shipped levels one more shipped pack, which is never written', () => {
    const { library, write, path } = scratchLibrary();
    write('shipped/second/level1.txt', levelText('More'));
    write('shipped/second/pack.txt', 'title: The Second');
    const pack = library.readPack(library.locations()[1].id);
    expect([pack.name, pack.isReadOnly, namesIn(pack)]).toEqual(['The Second', true, ['More']]);
    expect(readFileSync(path('shipped/second/pack.txt'), 'utf8')).toBe('title: The Second');
  });
});

test('an opened file is a pack of one that gives no way to its neighbours', () => {
  const { library, path, write } = scratchLibrary();
  write('elsewhere/my idea.txt', levelText('Idea'));
  write('elsewhere/level1.txt', levelText('Private'));
  library.opened = { folder: new DiskFolder(path('elsewhere')), fileName: 'my idea.txt' };
  expect(namesIn(library.readPack('opened'))).toEqual(['Idea']);
  expect(library.readPack('opened').isReadOnly).toBe(true);
  rmSync(path('elsewhere/my idea.txt'));
  expect(library.readPack('opened').files).toEqual([]);
});
