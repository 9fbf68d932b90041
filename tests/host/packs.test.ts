import { describe, expect, test } from 'vitest';
import { chosenIn } from '../../app/game/pack.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { levelText, namesIn, scratchLibrary } from '../storage/scratch-library.ts';
import { windowOn } from './window-on.ts';

const PLACES = {
  'a disk': (files) => scratchLibrary(files).library.own,
  'a browser': (files) => KeyValueFolder.holding('own', files),
};
const levels = (names) =>
  Object.fromEntries([...names].map((name, at) => [`A/level${2 * at + 1}.txt`, levelText(name)]));

describe.each(Object.entries(PLACES))('in %s', (_, folderOf) => {
  function workshop(files = {}) {
    const own = folderOf(files);
    const shipped = KeyValueFolder.holding('shipped', { 'level1.txt': levelText('One') });
    const window = windowOn({ shipped, own, data: new KeyValueFolder(new PathMap(), 'profile') });
    const textIn = (folder) => new TextDecoder().decode(own.subfolder(folder).read('pack.txt'));
    return { ...window, own, textIn, packId: window.library.packInFolder('A') };
  }

  test('a title is kept whole, and a renamed pack keeps its id, its levels and its other lines', async () => {
    const { ask, own, packId, textIn } = workshop({
      ...levels('a'),
      'A/pack.txt': 'Title = Old\r\nA note\r\nworld: mine\r\nabout: x\r\n',
    });
    await ask('open-pack', packId);
    const worlds = [
      { world: 'castle', firstNumber: 3 },
      { world: 'temple', firstNumber: 1 },
    ];
    const change = { title: 'Night Shift: Tower', about: '', ending: 'Well\ndone', worlds };
    expect(await ask('change-pack', { packId, change })).toBeNull();
    expect(own.folderNames()).toEqual(['Night Shift  Tower']);
    expect(textIn('Night Shift  Tower').replace(/id: .*\r\n/, '')).toBe(
      'title: Night Shift: Tower\r\nA note\r\nworld: temple\r\nworld: castle from 3\r\nending: Well done\r\n',
    );
    const pack = await ask('open-pack', packId);
    expect([pack.name, namesIn(pack), pack.files[0].chapter.world]).toEqual(['Night Shift: Tower', ['a'], 'temple']);
    expect((await ask('read-pack', packId)).details.worlds).toEqual(worlds.toReversed());
  });

  test("a rename never lands on another pack's folder", async () => {
    const { ask, own, packId } = workshop({ ...levels('a'), 'B/level1.txt': levelText('b') });
    await ask('open-pack', packId);
    await ask('change-pack', { packId, change: { title: 'b' } });
    expect(own.folderNames().sort()).toEqual(['B', 'b 2']);
    expect(namesIn(await ask('open-pack', packId))).toEqual(['a']);
  });

  test('a new pack has its whole title and the remembered author, and no level', async () => {
    const { ask } = workshop();
    await ask('save', { to: 'settings', settings: { author: 'Ada' } });
    const pack = await ask('open-pack', (await ask('add-pack', 'Night Shift: Tower')).id);
    expect(pack).toMatchObject({ name: 'Night Shift: Tower', author: 'Ada', files: [] });
  });

  test('the pack for new levels is made by the first that is saved, and only once', async () => {
    const { ask, own } = workshop();
    const packId = await ask('own-pack');
    expect(await ask('open-pack', packId)).toMatchObject({ name: 'My levels', files: [], problem: null });
    expect(own.folderNames()).toEqual([]);
    for (const name of 'ab') await ask('add-level', { packId, fileName: 'level1.txt', text: levelText(name) });
    expect(own.folderNames()).toEqual(['My levels']);
    expect(namesIn(await ask('open-pack', await ask('own-pack')))).toEqual(['a', 'b']);
  });

  test('only the chosen pack is deleted, and a shipped or missing one cannot be changed', async () => {
    const { ask, own, packId } = workshop({
      ...levels('ab'),
      'AB/level1.txt': levelText('c'),
      'level1.txt': levelText('d'),
    });
    expect(await ask('trash-pack', packId)).toBeNull();
    for (const id of [packId, 'campaign']) {
      expect(await ask('trash-pack', id)).toContain('not one of your packs');
      expect(await ask('change-pack', { packId: id, change: { title: 'x' } })).toContain('not one of your packs');
    }
    expect([own.folderNames(), own.fileNames()]).toEqual([['AB'], ['level1.txt']]);
  });

  test.each([
    [0, 3, 'bcdae'],
    [4, 1, 'aebcd'],
  ])('a level moves from place %i to %i, and the numbers stay', async (from, to, order) => {
    const { ask, packId } = workshop(levels('abcde'));
    const pack = await ask('open-pack', packId);
    const now = await ask('move-level', {
      one: chosenIn(pack, pack.files[from]),
      other: chosenIn(pack, pack.files[to]),
    });
    const after = await ask('open-pack', packId);
    expect([namesIn(after).join(''), now.fileName]).toEqual([order, pack.files[to].fileName]);
    expect(after.files.map(({ number }) => number)).toEqual([1, 3, 5, 7, 9]);
  });

  test('other requests are answered while a large pack opens', async () => {
    const names = Array.from({ length: 130 }, (_, index) => `n${index}`);
    const { ask, packId } = workshop(levels(names));
    const opening = ask('open-pack', packId);
    expect(await Promise.race([opening, new Promise((resolve) => setTimeout(resolve, 0, 'free'))])).toBe('free');
    expect(namesIn(await opening)).toEqual(names);
  });
});
