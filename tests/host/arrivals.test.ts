import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chosenIn, OPENED_ID } from '../../app/game/pack.ts';
import { sharePack } from '../../app/host/exports.ts';
import { receiveFile, receiveFiles } from '../../app/host/imports.ts';
import { transactOnDisk } from '../../app/host/transact.ts';
import { keepRecord } from '../../app/play/records.ts';
import { standingsIn } from '../../app/play/unlocking.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { ownLevel } from '../../app/storage/level-edits.ts';
import { Library } from '../../app/storage/library.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';
import { levelText, namesIn, scratchLibrary } from '../storage/scratch-library.ts';
import { board, FLOOR } from '../support/boards.ts';
import { challengeCode, walkToDoor } from '../support/challenges.ts';
import { memoryProfile } from '../support/memory-profile.ts';

const STROLL = { ...board('X.KD', FLOOR), name: 'Stroll' };
const CAVES = { 'level1.txt': levelText('A'), 'level2.txt': levelText('B', 'X.KD') };

const receive = (library, text, fileName = 'Pasted') => receiveFile(library, fileName, strToU8(text));
const packCode = (files, name = 'Caves') => makeShareCode({ kind: 'pack', name, files: Object.entries(files) }).code;

describe('a level', () => {
  test.each([
    ['as text', levelText('Gift')],
    ['as a link', `See https://games.invalid/#${makeShareCode({ kind: 'level', text: levelText('Gift') }).code}!`],
  ])('that arrives %s can be played, and is written only when it is kept', async (_, text) => {
    const { library, contents } = scratchLibrary();
    const pack = library.readPack((await receive(library, text)).level.packId);
    expect([pack.id, namesIn(pack), contents()]).toEqual([OPENED_ID, ['Gift'], {}]);
    ownLevel(library, chosenIn(pack, pack.files[0]));
    expect(contents()).toEqual({ 'own/Imported/level1.txt': levelText('Gift') });
  });

  test.each([levelText('No start', '.KD'), levelText('No key', 'X.D'), ''])(
    'that cannot be played goes to the editor (%#)',
    async (text) => {
      expect((await receive(scratchLibrary().library, makeShareCode({ kind: 'level', text }).code)).draft).toBe(text);
    },
  );
});

describe('a challenge', () => {
  test('in a .ricky file brings its level and its verified result', async () => {
    const { library } = scratchLibrary();
    const code = challengeCode(STROLL, { moves: walkToDoor(STROLL) });
    const { level, challenge, notices } = await receive(library, code, 'challenge.ricky');
    expect([challenge.result.name, `R${challenge.result.ticks}`, notices]).toEqual(['Ann', walkToDoor(STROLL), []]);
    expect(library.readPack(level.packId).files).toMatchObject([
      { level: { ...STROLL, world: 'meadow' }, problems: [] },
    ]);
  });

  test.each([
    ['R3', 'does not win'],
    ['N999999', 'more than 60 minutes'],
  ])('with the moves %s is said not to count, and its level opens', async (moves, words) => {
    expect(await receive(scratchLibrary().library, challengeCode(STROLL, { moves }))).toEqual({
      level: expect.objectContaining({ packId: OPENED_ID }),
      notices: [expect.stringContaining(words)],
    });
  });
});

describe('what comes together', () => {
  const drop = (library, files) =>
    receiveFiles(
      library,
      Object.entries(files).map(([fileName, text]) => ({ fileName, bytes: strToU8(text) })),
    );

  test('is one pack of its levels, with their numbers and pack.txt, and is written only when it is kept', async () => {
    const { library, contents } = scratchLibrary();
    const files = { 'level2.txt': levelText('A'), 'level5.txt': levelText('B', 'X.KD'), 'pack.txt': 'title: Gift' };
    const opened = await drop(library, files);
    const pack = library.readPack(opened[0].packId);
    expect([pack.name, namesIn(pack), opened.flatMap(({ notices }) => notices), contents()]).toEqual([
      'Gift',
      ['A', 'B'],
      [],
      {},
    ]);
    library.keepGuest(pack.id);
    expect(contents()['own/Dropped levels/level5.txt']).toBe(files['level5.txt']);
  });

  test('keeps its challenges, and names a file that is no level', async () => {
    const { library } = scratchLibrary();
    const code = challengeCode(STROLL, { moves: walkToDoor(STROLL) });
    const opened = await drop(library, { 'a.txt': levelText('A'), 'list.txt': 'Buy milk', 'run.ricky': code });
    expect(namesIn(library.readPack(opened[0].packId))).toEqual(['A', 'Stroll']);
    expect(opened.flatMap(({ notices }) => notices)).toEqual([expect.stringContaining('list.txt')]);
    expect(opened.at(-1).challenge.result.name).toBe('Ann');
  });

  test('leaves one level within reach beside a pack', async () => {
    const { library } = scratchLibrary();
    await drop(library, { 'caves.txt': packCode(CAVES), 'gift.txt': levelText('Gift') });
    const guests = library.locations().filter(({ isGuest }) => isGuest);
    expect(guests.map(({ id }) => namesIn(library.readPack(id)))).toEqual([['A', 'B'], ['Gift']]);
  });

  test('in a zip of several packs waits to be kept, pack by pack', async () => {
    const { library, contents } = scratchLibrary();
    const zip = zipSync({ 'A/level1.txt': strToU8(levelText('A')), 'B/level1.txt': strToU8(levelText('B')) });
    const { notices } = await receiveFile(library, 'Both.zip', zip);
    const guests = library.locations().flatMap(({ isGuest, name }) => (isGuest ? name : []));
    expect([guests, notices, contents()]).toEqual([['A', 'B'], [expect.stringContaining('under Adventures')], {}]);
  });
});

describe('a pack', () => {
  test('is a guest until it is kept, and then has the same id beside his own of that name', async () => {
    const { library, contents } = scratchLibrary({ 'Caves/level1.txt': 'mine' });
    const { packId } = await receive(library, packCode(CAVES));
    expect(library.readPack(packId)).toMatchObject({ isGuest: true, isReadOnly: true, name: 'Caves 2' });
    expect(contents()).toEqual({ 'own/Caves/level1.txt': 'mine' });

    expect([library.keepGuest(packId), library.keepGuest(packId)]).toEqual([packId, packId]);
    expect(library.readPack(packId).isGuest).toBeUndefined();
    expect(contents()).toEqual({
      'own/Caves/level1.txt': 'mine',
      'own/Caves 2/level1.txt': CAVES['level1.txt'],
      'own/Caves 2/level2.txt': CAVES['level2.txt'],
    });
  });

  test('that comes again opens as his copy, unless he has changed that', async () => {
    const { library, write } = scratchLibrary();
    const kept = library.keepGuest((await receive(library, packCode(CAVES))).packId);
    expect((await receive(library, packCode(CAVES))).packId).toBe(kept);
    write('own/Caves/level2.txt', levelText('Mine'));
    const again = (await receive(library, packCode(CAVES))).packId;
    expect([again, kept].map((id) => namesIn(library.readPack(id)))).toEqual([
      ['A', 'B'],
      ['A', 'Mine'],
    ]);
  });

  test('in a newer copy has his wins on the levels that are unchanged', async () => {
    const [{ library }, profile] = [scratchLibrary(), memoryProfile()];
    const old = library.readPack(library.keepGuest((await receive(library, packCode(CAVES))).packId));
    for (const { level } of old.files) keepRecord(profile, level);
    const files = { 'level1.txt': levelText('A', 'XK.D'), 'level2.txt': levelText('B renamed', 'X.KD') };
    const newer = library.readPack(library.keepGuest((await receive(library, packCode(files))).packId));
    expect(standingsIn(profile, newer).map(({ standing }) => standing)).toEqual(['next', 'won']);
    expect(namesIn(library.readPack(old.id))).toEqual(['A', 'B']);
  });

  test('is made of several levels that are pasted as text', async () => {
    const { library } = scratchLibrary();
    const { packId, notices } = await receive(library, Object.values(CAVES).join('\n'));
    expect([namesIn(library.readPack(packId)), notices]).toEqual([['A', 'B'], []]);
  });

  test('as large as any that is shipped goes whole by link', async () => {
    const sender = new Library(new DiskFolder('levels'), scratchLibrary().library.own, memoryProfile());
    for (const { id } of sender.locations()) {
      const { library } = scratchLibrary();
      const { packId } = await receive(library, (await sharePack(sender, id, transactOnDisk)).code);
      const summary = ({ files, graph, story }) => [files.map(({ digest }) => digest), graph, story];
      expect(summary(library.readPack(packId))).toEqual(summary(sender.readPack(id)));
    }
  });

  test('is written only into one new folder, whatever its names', async () => {
    const name = fc.oneof(
      fc.constantFrom('..', '', '../level1.txt', 'a\\b', 'NUL', 'LEVEL1.TXT', '__proto__'),
      fc.string({ unit: 'binary', maxLength: 5 }),
    );
    await fc.assert(
      fc.asyncProperty(name, fc.array(name, { maxLength: 3 }), async (packName, names) => {
        const { library, contents } = scratchLibrary({ 'level1.txt': 'mine' });
        const files = Object.fromEntries(['level1.txt', ...names].map((each) => [each, 'theirs']));
        library.keepGuest((await receive(library, packCode(files, packName))).packId);
        const { 'own/level1.txt': mine, ...added } = contents();
        expect([mine, Object.keys(added).length]).toEqual(['mine', Object.keys(files).length]);
        for (const path of Object.keys(added)) expect(path).toMatch(/^own\/[^/]+\/[^/]+$/);
      }),
      { numRuns: 30 },
    );
  });
});
