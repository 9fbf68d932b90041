import { rmSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { PackFeed } from '../../app/host/pack-feed.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { levelText, namesIn, scratchLibrary } from '../storage/scratch-library.ts';
import { canMountDisks, smallDisk } from '../storage/small-disk.ts';

const at = (fileName, packId = 'pack/A') => ({ packId, fileName });

/** The window's side of the library: what it can ask for, and the messages that it gets. */
function windowOn(files) {
  const disk = scratchLibrary(files);
  const [messages, watched] = [[], []];
  const feed = new PackFeed(
    disk.library,
    (message) => messages.push(message),
    (ids) => watched.splice(0, Infinity, ...ids),
  );
  feed.refresh();
  messages.length = 0;
  return { ...disk, feed, messages, watched, ask: libraryHandlers(disk.library, feed) };
}

describe('saving a level', () => {
  test("puts a shipped one in the player's folder, and the window hears of it before the answer", async () => {
    const { ask, messages, contents, library } = windowOn();
    const address = at('level1.txt', 'campaign');
    ask['open-pack']('campaign');
    const { text: expected } = await ask['read-level'](address);
    expect(await ask['write-level']({ ...address, text: levelText('Mine'), expected })).toBeNull();
    expect(messages.map(({ pack }) => namesIn(pack))).toEqual([['Mine', 'Two']]);
    expect(contents()).toEqual({ 'own/level1.txt': levelText('Mine') });
    expect(`${library.shipped.read('level1.txt')}`).toBe(levelText('One'));
  });

  test.each([
    ['changed on disk', 'theirs', 'old', { changedTo: 'theirs' }, 'theirs'],
    ['was made on disk under the same name', 'theirs', null, { changedTo: 'theirs' }, 'theirs'],
    ['was emptied on disk', '', 'old', { changedTo: '' }, ''],
    ['was deleted', undefined, 'old', null, 'new'],
    ['is as it was, in UTF-16', Buffer.from('\uFEFFold', 'utf16le'), 'old', null, 'new'],
  ])('that meanwhile %s loses nothing', async (_, onDisk, expected, answer, after) => {
    const { ask, contents } = windowOn(onDisk === undefined ? {} : { 'A/level1.txt': onDisk });
    expect(await ask['write-level']({ ...at('level1.txt'), text: 'new', expected })).toEqual(answer);
    expect(contents()).toEqual({ 'own/A/level1.txt': after });
  });

  test('never replaces a file too large to have been read', async () => {
    const { ask } = windowOn({ 'A/level1.txt': 'H'.repeat(2 ** 20 + 1) });
    expect((await ask['write-level']({ ...at('level1.txt'), text: '', expected: null })).failure).toContain('1 MiB');
  });

  test('clears what a kill left of an earlier save, and nothing else', async () => {
    const others = { 'A/level2.txt.tmp-0123456789abcdef': '', 'A/level1.txt.tmp-mine': '' };
    const { ask, contents } = windowOn({ ...others, 'A/level1.txt': 'old', 'A/level1.txt.tmp-0123456789abcdef': '' });
    await ask['write-level']({ ...at('level1.txt'), text: 'new', expected: 'old' });
    expect(contents()).toEqual(scratchLibrary({ ...others, 'A/level1.txt': 'new' }).contents());
  });
});

test.each([
  at('../level1.txt'),
  at('..\\level1.txt'),
  at('level1.txt', 'pack/..'),
  at('level1.txt', 'pack/../shipped'),
])('nothing is read, written, moved or deleted at %j', async (address) => {
  const { ask, contents, write } = windowOn({ 'level1.txt': 'mine', 'A/level2.txt': '' });
  write('level1.txt', 'outside');
  const before = contents();
  const answers = [
    (await ask['read-level'](address)).failure,
    (await ask['write-level']({ ...address, text: 'x', expected: null })).failure,
    await ask['swap-levels']({ ...address, otherName: 'level2.txt' }),
    await ask['trash-level'](address),
  ];
  expect(answers).toEqual(Array(4).fill(expect.stringContaining('not a plain file name')));
  expect(contents()).toEqual(before);
});

test('shipped levels change places as copies, and deleting a copy brings the original back', async () => {
  const { ask, contents } = windowOn();
  await ask['swap-levels']({ ...at('level1.txt', 'campaign'), otherName: 'level2.txt' });
  expect(namesIn(ask['open-pack']('campaign'))).toEqual(['Two', 'One']);
  await ask['trash-level'](at('level2.txt', 'campaign'));
  expect(namesIn(ask['open-pack']('campaign'))).toEqual(['Two', 'Two']);
  expect(contents()).toEqual({ 'own/level1.txt': levelText('Two'), 'trashed level2.txt': levelText('One') });
});

test.each([
  ['level1.txt', null],
  ['level2.txt', 'level1.txt could not be moved: level2.txt is gone.'],
])('a level swapped with %s stays where it is', async (otherName, answer) => {
  const { ask, contents } = windowOn({ 'A/level1.txt': 'one' });
  expect(await ask['swap-levels']({ ...at('level1.txt'), otherName })).toBe(answer);
  expect(contents()).toEqual({ 'own/A/level1.txt': 'one' });
});

test.each([
  ['Caves', 'Caves'],
  ['CAFE\u0301', 'CAFÉ 2'],
  ['campaign', 'campaign 2'],
  ['What? Up/down...', 'What  Up down'],
  ['aux', 'Pack aux'],
  ['..', 'Pack'],
])('a new pack called %j is the folder %j', async (wanted, folder) => {
  expect(await windowOn({ 'café/level1.txt': '' }).ask['name-pack'](wanted)).toEqual({ id: `pack/${folder}` });
});

test.runIf(canMountDisks)('in a read-only folder the levels play, and every change gives a message', async () => {
  const disk = await smallDisk();
  const library = new Library(scratchLibrary().library.shipped, new DiskFolder(disk.path));
  for (const number of [1, 2]) library.folderOf('pack/A').write(`level${number}.txt`, levelText(`${number}`));
  disk.makeReadOnly();
  const ask = libraryHandlers(library, new PackFeed(library, () => {}));
  const answers = [
    await ask['swap-levels']({ ...at('level1.txt'), otherName: 'level2.txt' }),
    await ask['write-config']('columns=8'),
    ...(await ask['import-file']({ fileName: 'gift.txt', bytes: strToU8(levelText('Gift')) })).notices,
  ];
  expect(answers).toEqual(Array(3).fill(expect.stringContaining('the disk is read-only')));
  expect(namesIn(ask['open-pack']('pack/A'))).toEqual(['1', '2']);
});

describe('the feed', () => {
  const packs = { 'A/level1.txt': levelText('a'), 'B/level1.txt': levelText('b') };

  test('follows the campaign and the latest pack, and sends only what changed', () => {
    const { feed, messages, watched, write } = windowOn(packs);
    for (const id of ['campaign', 'pack/A', 'pack/B']) feed.open(id);
    expect(watched).toEqual(['campaign', 'pack/B']);
    for (const name of ['A', 'B']) write(`own/${name}/level1.txt`, levelText('changed'));
    feed.refresh();
    feed.refresh();
    expect(messages.map(({ pack }) => [pack.id, ...namesIn(pack)])).toEqual([['pack/B', 'changed']]);
  });

  test('tells of a pack that is deleted, and made again', () => {
    const { feed, messages, path, write } = windowOn(packs);
    feed.open('pack/B');
    rmSync(path('own/B'), { recursive: true });
    feed.refresh();
    write('own/B/level1.txt', levelText('back'));
    feed.refresh();
    expect(messages.map(({ pack, packs }) => (pack ? namesIn(pack) : packs.map(({ name }) => name)))).toEqual([
      ['Campaign', 'A'],
      [],
      ['Campaign', 'A', 'B'],
      ['back'],
    ]);
  });
});
