import { describe, expect, test } from 'vitest';
import { levelIdOf } from '../../app/game/level-id.ts';
import { backUp } from '../../app/host/backups.ts';
import { FRESH_DOCUMENTS, FRESH_RECORD } from '../../app/profile/documents.ts';
import { makeBackup } from '../../app/storage/backup-file.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { levelText, namesIn } from '../storage/scratch-library.ts';
import { fixtureBytes } from '../support/boards.ts';
import { windowOn } from './window-on.ts';

const shipped = KeyValueFolder.holding('shipped', { 'level1.txt': levelText('One', 'X....KD') });
const sample = (name) => fixtureBytes(`faults/${name}.rickybackup`);

function machine(files = {}) {
  const own = KeyValueFolder.holding('own', files);
  const window = windowOn({ shipped, own, data: KeyValueFolder.holding('data', {}) });
  const { library } = window;
  return {
    ...window,
    restore: async (bytes) => (await window.ask('restore-backup', bytes)).notices.join('\n'),
    backup: async () => (await backUp(window.services)).bytes,
    levels: () => Object.fromEntries(library.locations().map(({ id, name }) => [name, namesIn(library.readPack(id))])),
    textAt: (...path) => {
      const folder = path.slice(0, -1).reduce((parent, name) => parent.subfolder(name), own);
      return Buffer.from(folder.read(path.at(-1))).toString();
    },
  };
}

test('a pack that was kept on another machine is restored while it is only a guest here', async () => {
  const [there, here] = [machine(), machine()];
  const gift = { fileName: 'Gift.txt', bytes: Buffer.from(`${levelText('A')}\n${levelText('B', 'X.KD')}`) };
  await there.ask('keep-pack', (await there.ask('receive-file', gift)).packId);
  const { packId } = await here.ask('receive-file', gift);
  await here.restore(await there.backup());
  expect(here.levels()).toEqual(there.levels());
  expect(here.library.readPack(packId)).toMatchObject({ name: 'Gift', isReadOnly: false });
});

describe("a backup's edit of the campaign", () => {
  test('takes its place where the campaign has not been begun', async () => {
    const here = machine();
    await here.restore(sample('campaign-edit'));
    expect(here.levels()).toEqual({ Campaign: ['L1'] });
  });

  test.each([
    ['won a level', (id) => ({ to: 'level', id, record: FRESH_RECORD })],
    ['played it without a win', () => ({ to: 'logbook', logbook: { lastPack: 'campaign' } })],
  ])('goes to a pack of its own, and is named, where he has %s', async (_, changeFor) => {
    const here = machine();
    await here.ask('save', changeFor(levelIdOf(here.library.readPack('campaign').files[0].level)));
    expect(await here.restore(sample('campaign-edit'))).toMatch(/levels for the campaign.*“Restored”/);
    expect(here.levels()).toEqual({ Campaign: ['One'], Restored: ['L1'] });
  });

  test('arrives once though a file is named Restored', async () => {
    const here = machine({ 'level1.txt': levelText('Mine'), Restored: '' });
    for (const _ of [1, 2]) await here.restore(sample('campaign-edit'));
    expect(here.levels()).toEqual({ Campaign: ['Mine'], 'Restored 2': ['L1'] });
  });

  test('arrives with the wins though it has the highest number there is', async () => {
    const here = machine({ 'level1.txt': levelText('Mine'), 'Restored/level999999999.txt': levelText('Old') });
    expect(await here.restore(sample('never-restores'))).toContain('1 new or better win');
    expect(here.levels()).toEqual({ Campaign: ['Mine'], Restored: ['L1', 'Old'] });
  });
});

describe('a newer backup of a pack that is here', () => {
  const OLD = { 'Caves/pack.txt': 'id: caves\nworld: mine\n', 'Caves/level1.txt': levelText('A') };

  test('brings its new ending, its new world and a duplicated level', async () => {
    const newer = machine({
      ...OLD,
      'Caves/pack.txt': 'id: caves\nending: Daylight\nworld: mine\nworld: castle from 2',
      'Caves/level2.txt': levelText('A'),
    });
    const here = machine(OLD);
    expect(await here.restore(await newer.backup())).toMatch(/1 level\.\n.*title and look.*: Caves/);
    expect(here.library.readPack('pack/caves')).toMatchObject({
      ending: 'Daylight',
      files: [{ chapter: { world: 'mine' } }, { level: { name: 'A' }, chapter: { world: 'castle' } }],
    });
  });

  test('keeps a pack.txt, a game.config and a level that contradict his beside them, and names each', async () => {
    const other = machine({
      'Caves/pack.txt': 'id: caves\nworld: temple\n',
      'Caves/level1.txt': levelText('B'),
      'game.config': 'theirs',
    });
    const here = machine({ ...OLD, 'game.config': 'mine' });
    const summary = await here.restore(await other.backup());
    expect(summary).toContain('level1.txt → level2.txt, pack.txt → restored pack.txt');
    expect(summary).toContain('game.config → restored game.config');
    expect([here.textAt('game.config'), here.textAt('restored game.config')]).toEqual(['mine', 'theirs']);
    expect(here.textAt('Caves', 'pack.txt')).toBe(OLD['Caves/pack.txt']);
    expect(here.textAt('Caves', 'restored pack.txt')).toContain('temple');
  });

  test('brings back a level of which only a conflicted copy is left', async () => {
    const here = machine({ ...OLD, 'Caves/level2 (conflicted copy).txt': levelText('B') });
    await here.restore(await machine({ ...OLD, 'Caves/level2.txt': levelText('B') }).backup());
    expect(here.textAt('Caves', 'level2.txt')).toBe(levelText('B'));
  });
});

test('the summary names every setting that changed, and no other', async () => {
  const [other, here] = [machine(), machine()];
  const keys = { ...FRESH_DOCUMENTS.settings.keys, hint: ['KeyJ'] };
  await other.ask('save', {
    to: 'settings',
    settings: { endlessLives: true, speedPercent: 50, musicPercent: 10, keys },
  });
  await here.ask('save', { to: 'settings', settings: { musicPercent: 90 } });
  expect(await here.restore(await other.backup())).toMatch(/: Game speed \(50%\), Endless lives \(On\), Keys\.$/);
});

test('an unsolved endless puzzle whose place is taken by his can still be played', async () => {
  const [other, here] = [machine(), machine()];
  await other.ask('save', { to: 'puzzles', endless: { easy: { seed: 1, text: levelText('Theirs', 'X.KD') } } });
  await here.ask('save', { to: 'puzzles', endless: { easy: { seed: 2, text: levelText('Mine') } } });
  expect(await here.restore(await other.backup())).toMatch(/puzzles.*“Restored”/);
  expect([here.profile.read('puzzles').endless.easy.seed, here.levels().Restored]).toEqual([2, ['Theirs']]);
});

test('a pack that cannot be written is named, and stops nothing else', async () => {
  const other = machine({ 'A/level1.txt': levelText('A'), 'B/level1.txt': levelText('B') });
  await other.ask('save', { to: 'level', id: 'a'.repeat(24), record: FRESH_RECORD });
  const here = machine();
  const { own } = here.library;
  own.addFolder = (name, files) => {
    if (name === 'A') throw Object.assign(new Error('denied'), { code: 'EACCES' });
    KeyValueFolder.prototype.addFolder.call(own, name, files);
  };
  expect(await here.restore(await other.backup())).toMatch(/^Part of.*1 new or better win.*\n.*permission.*: A\./);
  expect(here.levels()).toEqual({ Campaign: ['One'], B: ['B'] });
});

test('400 packs arrive once, though the backup is restored twice at the same time', async () => {
  const here = machine();
  await Promise.all([1, 2].map(() => here.restore(sample('400-packs'))));
  expect(here.library.own.folderNames()).toHaveLength(400);
  expect(namesIn(here.library.readPack('pack/p1'))).toEqual(['L7']);
});

test('progress is sent, and other requests are answered, while many wins arrive', async () => {
  const records = new Map(Array.from({ length: 300 }, (_, index) => [`${index}`.padStart(24, '0'), FRESH_RECORD]));
  const here = machine();
  const restoring = here.restore(makeBackup({ profile: { documents: FRESH_DOCUMENTS, records }, packs: [] }));
  const shares = () => here.messages.flatMap(({ share }) => share ?? []);
  while (!shares().some((share) => share > 0)) await new Promise((resolve) => setTimeout(resolve));
  await here.ask('read-config');
  expect(shares().at(-1)).toBeLessThan(1);
  expect(await restoring).toContain('300 new or better wins');
  expect([shares(), shares().at(-1)]).toEqual([shares().toSorted((a, b) => a - b), 1]);
});
