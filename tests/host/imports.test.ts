import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { exportPack } from '../../app/host/exports.ts';
import { MAX_OPENED_BYTES } from '../../app/host/opened-file.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { explainFileError } from '../../app/storage/file-errors.ts';
import { Library } from '../../app/storage/library.ts';
import { levelText, namesIn, scratchLibrary } from '../storage/scratch-library.ts';
import { canMountDisks, smallDisk } from '../storage/small-disk.ts';
import { fixtureBytes, sampleLevel } from '../support/boards.ts';
import { keepFile } from '../support/keep-file.ts';
import { memoryProfile } from '../support/memory-profile.ts';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

describe('a zip', () => {
  test.each([
    ['macos-style', 'Café'],
    ['backslashes', 'Caves'],
    ['zip64', 'Caves'],
    ['stored', 'Caves'],
    ['loose-files', 'Gift'],
  ])('such as %s.zip becomes the pack %s, with nothing but its levels', async (name, packName) => {
    const { library, contents } = scratchLibrary();
    const { packId, notices } = await keepFile(library, 'Gift.ZIP', fixtureBytes(`packs/${name}.zip`));
    expect([library.readPack(packId).name, notices]).toEqual([packName, []]);
    expect(library.readPack(packId).files).toMatchObject(
      ['stroll', 'ladder'].map((level) => ({ level: sampleLevel(level), problems: [] })),
    );
    expect(Object.keys(contents())).toHaveLength(2);
  });

  test.each([
    ['packs/windows-style.zip', ['Gift/Level1.TXT', 'Gift/level2.txt.txt']],
    ['faults/two-packs-gbk.zip', ['Gift/level1.txt', 'Gift/level2.txt', 'Gift/Notes.txt', 'Gift 2/level1.txt']],
  ])('such as %s, whose names are in an old code page, gets tidy names and a notice', async (fixture, paths) => {
    const { library, contents } = scratchLibrary();
    const { notices } = await keepFile(library, 'Gift.zip', fixtureBytes(fixture));
    expect(notices.filter((each) => !each.includes('under Adventures'))).toEqual([
      expect.stringContaining('not UTF-8'),
    ]);
    expect(Object.keys(contents()).sort()).toEqual(paths.map((path) => `own/${path}`).sort());
  });

  test('of several folders makes a pack of each, and names what it left out', async () => {
    const { library, contents } = scratchLibrary();
    const zip = zipOf({ 'All/A/level1.txt': 'a', 'All/B/level1.txt': 'b', 'Old/a/level1.txt': 'c', 'readme.txt': '' });
    expect(await keepFile(library, 'All.zip', zip)).toEqual({
      packId: library.packInFolder('A'),
      notices: [expect.stringContaining('readme.txt'), expect.stringContaining('under Adventures')],
    });
    expect(contents()).toEqual({ 'own/A/level1.txt': 'a', 'own/B/level1.txt': 'b', 'own/a 2/level1.txt': 'c' });
  });

  test('never overwrites', async () => {
    const { library, contents } = scratchLibrary({ 'caves/level1.txt': 'mine', 'Caves 2': 'a file' });
    await keepFile(library, 'x.zip', zipOf({ 'Caves/level1.txt': 'theirs', 'Caves\\level1.txt': 'twin' }));
    expect(contents()).toEqual({
      'own/caves/level1.txt': 'mine',
      'own/Caves 2': 'a file',
      'own/Caves 3/level1.txt': 'theirs',
      'own/Caves 3/level1.txt.txt': 'twin',
    });
  });

  test('writes only into new packs that can be seen, whatever its paths and its own name', async () => {
    const part = fc.oneof(
      fc.constantFrom('..', '.', '', 'own', 'C:', 'con', 'NUL.txt', '.hidden', 'dots...', ' ', '😀'.repeat(90)),
      fc.string({ unit: 'binary', maxLength: 5 }),
    );
    const path = fc.tuple(fc.array(part, { maxLength: 3 }), fc.constantFrom('/', '\\'));
    await fc.assert(
      fc.asyncProperty(path, part, async ([parts, slash], zipName) => {
        const { library, contents } = scratchLibrary({ 'level1.txt': 'mine' });
        const { packId } = await keepFile(
          library,
          `${zipName}.zip`,
          zipOf({ [[...parts, 'level1.txt'].join(slash)]: 'x' }),
        );
        const [, { id, name }] = library.locations();
        expect(id).toBe(packId);
        expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}]|[. ]$|^(con|nul)(\.|$)/iu);
        expect(contents()).toEqual({ 'own/level1.txt': 'mine', [`own/${name}/level1.txt`]: 'x' });
      }),
    );
  });

  test.runIf(canMountDisks)('that does not fit on the disk leaves no half of a pack', async () => {
    const own = new DiskFolder((await smallDisk()).path);
    const zip = zipOf({ 'level1.txt': 'small', 'level2.txt': 'H'.repeat(500_000) });
    const failure = await keepFile(new Library(own, own, memoryProfile()), 'Caves.zip', zip).catch(explainFileError);
    expect([failure, own.folderNames()]).toEqual([expect.stringContaining('the disk is full'), []]);
  });

  test('that is damaged writes nothing, not even its good levels', async () => {
    const { library, contents } = scratchLibrary();
    const zip = fixtureBytes('packs/stored.zip');
    zip.write('W', zip.lastIndexOf('0000'));
    expect((await keepFile(library, 'Caves.zip', zip)).notices).toEqual([
      expect.stringMatching(/^Caves.zip .*damaged/),
    ]);
    expect(contents()).toEqual({});
  });
});

describe('a level', () => {
  test('joins the Imported pack as it was saved, once, and after what is there', async () => {
    const { library, contents } = scratchLibrary({ 'Imported/level1.txt': 'broken' });
    const text = levelText('Gift').replaceAll('\n', '\r\n');
    for (const name of ['level1.txt', 'again.txt']) {
      expect((await keepFile(library, name, strToU8(text))).level).toMatchObject({
        packId: library.packInFolder('Imported'),
        fileName: 'level2.txt',
      });
    }
    expect(contents()).toEqual({ 'own/Imported/level1.txt': 'broken', 'own/Imported/level2.txt': text });
  });

  test.each([
    ['list.txt', strToU8('Buy milk'), 'no grid'],
    ['level1.docx', zipOf({ 'word/document.xml': '' }), 'Plain Text'],
    ['empty.zip', new Uint8Array(), 'damaged'],
    ['run.ricky', strToU8('Buy milk'), 'not a replay'],
    ['film.mp4', new Uint8Array(MAX_OPENED_BYTES + 1), 'over 16 MiB'],
  ])('is not made from %s', async (name, bytes, words) => {
    const { library, contents } = scratchLibrary();
    expect(await keepFile(library, name, bytes)).toEqual({ notices: [expect.stringContaining(words)] });
    expect(contents()).toEqual({});
  });
});

test('a replay is known by its content, and is watched, not stored', async () => {
  const { library, contents } = scratchLibrary();
  expect(
    (await keepFile(library, 'run.ricky.txt', fixtureBytes('replays/version-1.ricky'))).replay.legs,
  ).not.toHaveLength(0);
  expect(contents()).toEqual({});
});

describe('an exported pack', () => {
  test('brings a friend every level file, unfinished ones too, and the read-me', async () => {
    const files = { 'Café/level1.txt': levelText('A'), 'Café/Level 2.txt': 'to be drawn', 'Café/README.md': 'Hello' };
    const { library } = scratchLibrary(files);
    const { fileName, bytes } = await exportPack(library, library.packInFolder('Café'));
    const friend = scratchLibrary();
    await keepFile(friend.library, fileName, bytes);
    expect([fileName, friend.contents()]).toEqual(['Café.zip', scratchLibrary(files).contents()]);
  });

  test('brings its title, author, worlds and ending', async () => {
    const text = 'title: Night Shift: Tower\nauthor: Åsa\nending: Dawn\nworld: castle';
    const { library, packIn } = scratchLibrary({ 'A/level1.txt': levelText('A'), 'A/pack.txt': text });
    const { fileName, bytes } = await exportPack(library, packIn('A').id);
    const friend = scratchLibrary().library;
    const pack = friend.readPack((await keepFile(friend, fileName, bytes)).packId);
    expect(pack).toMatchObject({
      name: 'Night Shift: Tower',
      author: 'Åsa',
      ending: 'Dawn',
      nextChapter: { world: 'castle' },
    });
  });

  test('of the campaign has the edits, and comes in under another name', async () => {
    const { library } = scratchLibrary({ 'level2.txt': levelText('Mine') });
    const { fileName, bytes } = await exportPack(library, 'campaign');
    const pack = library.readPack((await keepFile(library, fileName, bytes)).packId);
    expect([pack.name, namesIn(pack)]).toEqual(['Campaign 2', ['One', 'Mine']]);
  });

  test.each([
    [{ 'A/notes.txt': '' }, 'no levels'],
    [{ 'A/level1.txt': 'H'.repeat(2 ** 20 + 1) }, 'level1.txt is over 1 MiB'],
  ])('is refused if nobody could bring it in (%#)', async (files, words) => {
    const { library } = scratchLibrary(files);
    expect((await exportPack(library, library.packInFolder('A'))).failure).toContain(words);
  });
});
