import { readFileSync, renameSync, rmSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chosenIn } from '../../app/game/pack.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { levelText, namesIn, scratchLibrary } from '../storage/scratch-library.ts';
import { canMountDisks, smallDisk } from '../storage/small-disk.ts';
import { fixtureBytes } from '../support/boards.ts';
import { windowOn } from './window-on.ts';

const MIB = 2 ** 20;

function workshop(files, more = {}) {
  const disk = scratchLibrary(files);
  const { shipped, own } = disk.library;
  const window = windowOn({ shipped, own, data: new KeyValueFolder(new PathMap(), 'profile'), ...more });
  window.feed.refresh();
  window.messages.length = 0;
  const packOf = (folder) => window.library.readPack(folder ? window.library.packInFolder(folder) : 'campaign');
  /** `A/level1.txt` is in the pack A, and `level1.txt` in the campaign. */
  const choose = (path) => {
    const [fileName, folder] = path.split('/').reverse();
    const pack = packOf(folder);
    return chosenIn(
      pack,
      pack.files.find((file) => file.fileName === fileName),
    );
  };
  return { ...disk, ...window, packOf, choose };
}

describe('saving a level', () => {
  test("puts a shipped one in the player's folder, and the window hears of it before the answer", async () => {
    const { ask, choose, messages, contents, library } = workshop();
    await ask('open-pack', 'campaign');
    const saved = await ask('replace-level', { chosen: choose('level1.txt'), text: levelText('Mine') });
    expect([saved, messages.map(({ pack }) => namesIn(pack))]).toEqual([choose('level1.txt'), [['Mine', 'Two']]]);
    expect(contents()).toEqual({ 'own/level1.txt': levelText('Mine') });
    expect(`${library.shipped.read('level1.txt')}`).toBe(levelText('One'));
  });

  test.each([
    ['changed on disk', 'theirs', false, 'theirs'],
    ['was emptied on disk', '', false, ''],
    ['is as it was, in UTF-16', Buffer.from('\uFEFFold', 'utf16le'), true, 'new'],
  ])('that meanwhile %s loses nothing', async (_, onDisk, isSaved, after) => {
    const { ask, choose, write, contents } = workshop({ 'A/level1.txt': 'old' });
    const chosen = choose('A/level1.txt');
    write('own/A/level1.txt', onDisk);
    expect((await ask('replace-level', { chosen, text: 'new' })) !== null).toBe(isSaved);
    expect(contents()).toEqual({ 'own/A/level1.txt': after });
  });

  test('under a name that has been taken since goes at the end', async () => {
    const { ask, packOf, contents } = workshop({ 'A/Level 1.txt': 'theirs' });
    await ask('add-level', { packId: packOf('A').id, fileName: 'level1.txt', text: 'new' });
    expect(contents()).toEqual({ 'own/A/Level 1.txt': 'theirs', 'own/A/level2.txt': 'new' });
  });

  test('is always as a level, whatever name is asked for', async () => {
    const { ask, contents } = workshop();
    await ask('add-level', { packId: 'campaign', fileName: 'autorun.sh', text: 'new' });
    expect(contents()).toEqual({ 'own/level3.txt': 'new' });
  });

  test('is refused before it would be too large to read, counting bytes', async () => {
    const { ask, choose, contents } = workshop({ 'A/level1.txt': 'old' });
    const text = `${'H'.repeat(MIB - 1)}é`;
    expect((await ask('replace-level', { chosen: choose('A/level1.txt'), text })).failure).toContain('1 MiB');
    expect(contents()).toEqual({ 'own/A/level1.txt': 'old' });
  });

  test('is refused before the pack would have 10,001', async () => {
    const files = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`A/level${index + 1}.txt`, '']));
    const own = KeyValueFolder.holding('own', files);
    const { ask, choose, packOf } = workshop({}, { own });
    expect((await ask('duplicate-level', choose('A/level1.txt'))).failure).toMatch(/10,?000/);
    expect(packOf('A').files).toHaveLength(10_000);
  });
});

describe('an action reaches the level that was chosen, or nothing', () => {
  const files = { 'A/level1.txt': 'one', 'A/level2.txt': 'two' };
  const swapOutside = (path) => {
    renameSync(path('own/A/level1.txt'), path('aside'));
    renameSync(path('own/A/level2.txt'), path('own/A/level1.txt'));
    renameSync(path('aside'), path('own/A/level2.txt'));
  };

  test.each([
    ['replace-level', (chosen) => ({ chosen, text: 'new' }), { 'own/A/level2.txt': 'new' }],
    ['trash-level', (chosen) => chosen, { 'trashed level2.txt': 'one' }],
    ['duplicate-level', (chosen) => chosen, { 'own/A/level2.txt': 'one', 'own/A/level3.txt': 'one' }],
  ])('%s follows it to another file', async (request, argumentFor, after) => {
    const { ask, choose, path, contents } = workshop(files);
    const chosen = choose('A/level1.txt');
    swapOutside(path);
    await ask(request, argumentFor(chosen));
    expect(contents()).toEqual({ 'own/A/level1.txt': 'two', ...after });
  });

  test('a deleted level is not mistaken for its copy, or for the one in its place', async () => {
    const { ask, choose, path, contents } = workshop({ ...files, 'A/level3.txt': 'one' });
    const chosen = choose('A/level1.txt');
    renameSync(path('own/A/level2.txt'), path('own/A/level1.txt'));
    expect(await ask('trash-level', chosen)).toContain('level1.txt');
    expect(await ask('replace-level', { chosen, text: 'new' })).toBeNull();
    expect(contents()).toEqual({ 'own/A/level1.txt': 'two', 'own/A/level3.txt': 'one' });
  });

  test.each(['pack/..', 'pack/../shipped', 'shipped/..'])('nothing is reached in %s', async (packId) => {
    const { ask, choose, contents, write } = workshop({ 'level1.txt': 'mine' });
    write('level1.txt', 'mine');
    const [chosen, before] = [{ ...choose('level1.txt'), packId }, contents()];
    expect(await ask('read-level', chosen)).toHaveProperty('failure');
    expect(await ask('replace-level', { chosen, text: 'x' })).toBeNull();
    expect(await ask('trash-level', chosen)).toEqual(expect.any(String));
    expect(contents()).toEqual(before);
  });

  test('a level swapped with itself, or with one that is gone, stays where it is', async () => {
    const { ask, choose, path, contents } = workshop(files);
    const [one, other] = [choose('A/level1.txt'), choose('A/level2.txt')];
    rmSync(path('own/A/level2.txt'));
    expect(await ask('move-level', { one, other: one })).toEqual(one);
    expect(await ask('move-level', { one, other })).toHaveProperty('failure');
    expect(contents()).toEqual({ 'own/A/level1.txt': 'one' });
  });
});

describe('in the campaign', () => {
  test.each(['level1.txt', 'level2.txt'])('deleting %s after a move loses and doubles no level', async (fileName) => {
    const { ask, choose, packOf } = workshop();
    await ask('move-level', { one: choose('level1.txt'), other: choose('level2.txt') });
    expect(namesIn(packOf())).toEqual(['Two', 'One']);
    await ask('trash-level', choose(fileName));
    expect(namesIn(packOf())).toEqual(['One', 'Two']);
  });

  test("deleting a shipped level that changed places with the player's keeps both", async () => {
    const { ask, choose, packOf } = workshop({ 'level3.txt': levelText('Mine', 'X...KD') });
    await ask('move-level', { one: choose('level1.txt'), other: choose('level3.txt') });
    await ask('move-level', { one: choose('level2.txt'), other: choose('level1.txt') });
    await ask('trash-level', choose('level3.txt'));
    expect(namesIn(packOf())).toEqual(['One', 'Two', 'Mine']);
  });

  test.each([1, 2, 3])('after a move past several, deleting level %i loses and doubles no other', async (number) => {
    const { ask, choose, packOf } = workshop({ 'level3.txt': levelText('Mine', 'XK...D') });
    await ask('move-level', { one: choose('level1.txt'), other: choose('level3.txt') });
    await ask('trash-level', choose(`level${number}.txt`));
    expect(namesIn(packOf()).sort()).toEqual(number === 2 ? ['One', 'Two'] : ['Mine', 'One', 'Two']);
  });
});

describe('a file that is not UTF-8', () => {
  const bytes = fixtureBytes('as-typed/windows-1252.txt');

  test('gets a warning, and its copy keeps every byte', async () => {
    const { ask, choose, packOf, path } = workshop({ 'A/level1.txt': bytes });
    expect(packOf('A').files[0].problems).toMatchObject([{ code: 'not-utf-8', severity: 'warning' }]);
    await ask('duplicate-level', choose('A/level1.txt'));
    expect(readFileSync(path('own/A/level2.txt'))).toEqual(bytes);
  });

  test('is told from one that is, as a game.config too', async () => {
    expect(await workshop({ 'game.config': bytes }).ask('read-config')).toMatchObject({ isUnicode: false });
    expect(await workshop({ 'game.config': '# é' }).ask('read-config')).toEqual({ text: '# é', isUnicode: true });
  });
});

test.each([
  ['Caves', 'Caves', 'Caves'],
  ['CAFE\u0301', 'CAFÉ 2', 'CAFE\u0301 2'],
  ['Night Shift: Tower', 'Night Shift  Tower', 'Night Shift: Tower'],
  ['aux', 'Pack aux', 'aux'],
  ['..', 'Pack', '..'],
])('a new pack called %j is the folder %j', async (wanted, folder, name) => {
  const { ask, packOf } = workshop({ 'café/level1.txt': '' });
  const { id } = await ask('add-pack', wanted);
  expect(packOf(folder)).toMatchObject({ id, name, files: [] });
});

describe('success is reported only after it happened', () => {
  test('with a clipboard that refuses, as a browser does', async () => {
    const refuse = () => Promise.reject(new DOMException('Write permission denied.', 'NotAllowedError'));
    const { ask } = workshop({}, { clipboard: { writeText: refuse, readText: refuse } });
    expect([await ask('copy', 'text'), (await ask('paste')).failure]).toEqual(
      Array(2).fill(expect.stringContaining('permission denied')),
    );
  });

  test('with a trash that refuses, as on a network drive', async () => {
    const { path } = scratchLibrary({ 'A/level1.txt': levelText('Kept') });
    const own = new DiskFolder(path('own'), () => Promise.reject(new Error('Failed to move item to trash')));
    const { ask, choose, packOf } = workshop({}, { own });
    expect(await ask('trash-level', choose('A/level1.txt'))).toContain('Failed to move item to trash');
    expect(namesIn(packOf('A'))).toEqual(['Kept']);
  });

  test.runIf(canMountDisks)('in a read-only folder, whose levels still play', async () => {
    const disk = await smallDisk();
    const own = new DiskFolder(disk.path);
    for (const number of [1, 2]) own.subfolder('A').write(`level${number}.txt`, levelText(`${number}`));
    disk.makeReadOnly();
    const { ask, choose, packOf } = workshop({}, { own });
    const gift = await ask('receive-file', { fileName: 'gift.txt', bytes: strToU8(levelText('A') + levelText('B')) });
    const answers = [
      (await ask('move-level', { one: choose('A/level1.txt'), other: choose('A/level2.txt') })).failure,
      (await ask('add-pack', 'B')).failure,
      await ask('write-config', 'columns=8'),
      (await ask('keep-pack', gift.packId)).failure,
    ];
    expect(answers).toEqual(Array(4).fill(expect.stringContaining('the disk is read-only')));
    expect(namesIn(packOf('A'))).toEqual(['1', '2']);
  });
});

describe('the feed', () => {
  const packs = { 'A/level1.txt': levelText('a'), 'B/level1.txt': levelText('b'), 'C/level1.txt': levelText('c') };

  test('follows every pack that has been opened, and sends only what changed', () => {
    const { feed, messages, watched, write, packOf, path } = workshop(packs);
    for (const folder of ['A', 'B']) feed.open(packOf(folder).id);
    expect(watched.map((folder) => folder.path)).toEqual([path('own/A'), path('own/B')]);
    for (const folder of ['A', 'C']) write(`own/${folder}/level1.txt`, levelText('changed'));
    feed.refresh();
    feed.refresh();
    expect(messages.map(({ pack }) => [pack.name, ...namesIn(pack)])).toEqual([['A', 'changed']]);
  });

  test('tells of a pack that is moved away, and comes back under another name', () => {
    const { feed, messages, path, packOf } = workshop(packs);
    feed.open(packOf('B').id);
    renameSync(path('own/B'), path('away'));
    feed.refresh();
    renameSync(path('away'), path('own/D'));
    feed.refresh();
    expect(
      messages.map(({ pack, packs }) => (pack ? (pack.problem ?? pack.name) : packs.map(({ name }) => name))),
    ).toEqual([['Campaign', 'A', 'C'], expect.stringContaining('B'), ['Campaign', 'A', 'C', 'D'], 'D']);
  });
});
