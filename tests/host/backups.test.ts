import { createHash, randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backUp, openBackup } from '../../app/host/backups.ts';
import { FRESH_RECORD } from '../../app/profile/documents.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { scratchFolder } from '../storage/scratch.ts';
import { levelText, namesIn } from '../storage/scratch-library.ts';
import { parseBackup } from '../support/backups.ts';
import { fixtureBytes, fixtureText } from '../support/boards.ts';
import { releasePath } from '../support/release.ts';
import { windowOn } from './window-on.ts';

const shipped = KeyValueFolder.holding('shipped', {
  'level1.txt': levelText('One'),
  'level2.txt': levelText('Two', 'X.KD'),
});
const VERSION_1 = fixtureBytes('backups/version-1.rickybackup');
const VERSION_2 = fixtureBytes('backups/version-2.rickybackup');
const LEVEL = 'a'.repeat(24);

/** As in a browser. */
const machine = (files = {}) =>
  windowOn({ shipped, own: KeyValueFolder.holding('own', files), data: KeyValueFolder.holding('data', {}) });

/** A desktop with all that the first release stored. */
function veteran() {
  const root = scratchFolder();
  for (const name of ['profile', 'documents']) cpSync(releasePath(name), join(root, name), { recursive: true });
  return windowOn({
    shipped,
    own: new DiskFolder(join(root, 'documents')),
    data: new DiskFolder(join(root, 'profile')),
  });
}

const bytesOf = async ({ services }) => (await backUp(services)).bytes;
const move = async (from, to) => to.ask('restore-backup', await bytesOf(from));
const allOf = async (window) => parseBackup(await bytesOf(window));
const levelsOf = ({ library }) =>
  Object.fromEntries(library.locations().map(({ id, name }) => [name, namesIn(library.readPack(id))]));
const win = (ticks, more) => ({
  to: 'level',
  id: LEVEL,
  record: { ...FRESH_RECORD, best: { ticks, parTicks: 50, marks: [], replay: `${ticks}` }, ...more },
});
const score = (initials, points, run = null) => ({
  to: 'high-scores',
  table: 'campaign',
  entry: { run, initials, score: points, level: 1, victory: false, marks: [], replay: null },
});

function sealed(body, version = 1) {
  return Buffer.concat([
    Buffer.from(`ricky-backup ${version} ${createHash('sha256').update(body).digest('hex')}\n`),
    body,
  ]);
}

function edited(change) {
  const contents = JSON.parse(inflateRawSync(VERSION_1.subarray(VERSION_1.indexOf('\n') + 1)));
  change(contents);
  return sealed(deflateRawSync(JSON.stringify(contents)));
}

test('everything moves from a desktop to a browser and on to another desktop, and twice is once', async () => {
  const [first, browser] = [veteran(), machine()];
  const last = windowOn({ shipped, own: new DiskFolder(scratchFolder()), data: new DiskFolder(scratchFolder()) });
  const before = await allOf(first);
  expect(before.packs.map(({ files }) => files.size)).toEqual([3, 7, 2]);
  for (const [from, to] of [
    [first, browser],
    [first, browser],
    [browser, last],
    [last, first],
  ]) {
    await move(from, to);
    expect(await allOf(to)).toEqual(before);
  }
});

test('a backup of version 1 opens whole', async () => {
  const window = machine();
  expect((await openBackup('old', VERSION_1)).backup).toMatchObject({ levels: 8 });
  await window.ask('restore-backup', VERSION_1);
  const [restored, played] = [await allOf(window), await allOf(veteran())];
  expect(restored.profile.records).toEqual(played.profile.records);
  const { 'high-scores': scores, runs, draft, settings } = played.profile.documents;
  expect(restored.profile.documents).toMatchObject({
    'high-scores': scores,
    runs,
    draft,
    settings: { keys: { left: settings.keys.left } },
  });
  expect(levelsOf(window)).toEqual(levelsOf(veteran()));
});

test('a backup of version 2 opens whole', async () => {
  const window = machine();
  await window.ask('restore-backup', VERSION_2);
  expect(levelsOf(window)).toEqual({ Campaign: ['One', 'Mine'], Caves: ['A'] });
  expect((await allOf(window)).packs[1].files.has('old/level1.txt')).toBe(true);
  expect(window.profile.load().profile.records.get(LEVEL).best.ticks).toBe(100);
});

test('of two results the better stays, whichever way they are merged', async () => {
  const [one, other] = [machine(), machine()];
  for (const change of [win(100, { gems: 1 }), score('ONE', 500), score('ONE', 500), score('RUN', 100, 'r')])
    await one.ask('save', change);
  for (const change of [win(90, { medal: 'gold' }), score('TWO', 700), score('RUN', 900, 'r')])
    await other.ask('save', change);
  await move(one, other);
  await move(other, one);
  for (const { profile } of [one, other]) {
    const { records, documents } = profile.load().profile;
    expect(records.get(LEVEL)).toMatchObject({ best: { ticks: 90 }, medal: 'gold', gems: 1 });
    expect(documents['high-scores'].tables.campaign.map((entry) => entry.score)).toEqual([900, 700, 500, 500]);
  }
});

test('a setting that was chosen here stays, the others come, and both drafts are kept', async () => {
  const [one, other] = [machine(), machine()];
  const draft = (text) => ({
    to: 'draft',
    key: 'k',
    replaces: [],
    entry: { owner: 'campaign', order: 1, fileName: 'level1.txt', text, saved: null, copies: 0 },
  });
  for (const change of [{ to: 'settings', settings: { musicPercent: 10, captions: true } }, draft('theirs')])
    await one.ask('save', change);
  for (const change of [{ to: 'settings', settings: { musicPercent: 90 } }, draft('mine')])
    await other.ask('save', change);
  await move(one, other);
  await move(one, other);
  expect(other.profile.read('settings')).toMatchObject({ musicPercent: 90, captions: true });
  expect(Object.values(other.profile.read('draft').kept).map(({ text }) => text)).toEqual(['mine', 'theirs']);
});

test('no level is replaced: one that differs goes at the end, and another pack of the same name stays apart', async () => {
  const caves = (second, readMe) => ({
    'Caves/pack.txt': 'id: caves\n',
    'Caves/level1.txt': levelText('A'),
    'Caves/level2.txt': levelText(second),
    'Caves/README': readMe,
  });
  const one = machine({
    ...caves('Theirs', 'Old'),
    'Caves/level3.txt': levelText('C'),
    'Mine/level1.txt': levelText('X'),
    'level2.txt': levelText('Their edit'),
  });
  const other = machine({
    ...caves('Mine', 'New'),
    'Mine/level1.txt': levelText('Y'),
    'level2.txt': levelText('My edit'),
  });
  expect((await move(one, other)).notices[0]).toContain('4 levels');
  expect((await move(one, other)).notices[0]).toContain('0 levels');
  expect(levelsOf(other)).toEqual({
    Campaign: ['One', 'My edit'],
    Caves: ['A', 'Mine', 'C', 'Theirs'],
    Mine: ['Y'],
    'Mine 2': ['X'],
    Restored: ['Their edit'],
  });
  expect(other.library.own.subfolder('Caves').fileNames()).toEqual(
    expect.arrayContaining(['README', 'restored README.txt']),
  );
});

test('a level in an old encoding keeps its bytes, and a file past the limit is named', async () => {
  const [one, other] = [machine({ 'Big/notes.txt': 'x'.repeat(2 ** 20 + 1) }), machine()];
  one.library.own.write('level7.txt', fixtureBytes('faults/windows-1252.txt'));
  expect((await backUp(one.services)).notices).toEqual([expect.stringContaining('notes.txt')]);
  await move(one, other);
  expect(Buffer.from(other.library.own.read('level7.txt'))).toEqual(fixtureBytes('faults/windows-1252.txt'));
});

test.each([
  ['is empty', Buffer.alloc(0), /not a backup/],
  ['is a level', Buffer.from(fixtureText('levels/gap.txt')), /not a backup/],
  ['is cut off', VERSION_1.subarray(0, -1), /damaged/],
  ['was saved as text', Buffer.from(VERSION_1.toString()), /damaged/],
  ['holds a damaged record', edited(({ records }) => Object.assign(records, { [LEVEL]: { version: 2 } })), /damaged/],
  ['names a file in another folder', edited(({ packs }) => packs[0].files.push(['../level1.txt', ''])), /damaged/],
  ['holds one pack twice', edited(({ packs }) => packs.push(packs[1])), /damaged/],
  ['has a later version', sealed(Buffer.from('anything'), 3), /newer version/],
  ['holds a later document', edited(({ documents }) => documents.runs.version++), /newer version/],
  ['holds a new kind of document', edited(({ documents }) => Object.assign(documents, { pets: {} })), /newer version/],
  ['is over 16 MiB', sealed(Buffer.alloc(2 ** 24)), /up to 16 MiB/],
  ['holds over 64 MiB', sealed(deflateRawSync(Buffer.alloc(2 ** 26 + 1, ' '))), /up to 64 MiB/],
])('a backup that %s is refused whole', async (_, bytes, reason) => {
  const window = machine();
  const before = await bytesOf(window);
  expect(await openBackup('mine', bytes)).toEqual({ notices: [expect.stringMatching(reason)] });
  expect((await window.ask('restore-backup', bytes)).failure).toMatch(reason);
  expect(await bytesOf(window)).toEqual(before);
});

test('no change to a single byte goes unnoticed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(VERSION_2.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      expect((await openBackup('mine', VERSION_2.with(at, VERSION_2[at] ^ flip))).backup).toBeUndefined();
    }),
  );
});

test('a backup that would be too large to restore is not made', async () => {
  const window = machine();
  for (let number = 1; number <= 17; number++) window.library.own.write(`notes ${number}.txt`, randomBytes(2 ** 20));
  expect((await backUp(window.services)).failure).toMatch(/No backup could be made.*16 MiB/);
}, 60_000);

test('a restore that fails halfway says so, and doing it again brings in the rest', async () => {
  const window = machine();
  const { own } = window.library;
  own.write = () => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  };
  expect((await window.ask('restore-backup', VERSION_1)).notices[1]).toMatch(/the disk is full.*: Campaign/);
  delete own.write;
  await window.ask('restore-backup', VERSION_1);
  // The wins have arrived meanwhile, so the campaign has been begun.
  const { Campaign: edited, ...packs } = levelsOf(veteran());
  expect(levelsOf(window)).toEqual({ ...packs, Campaign: ['One', 'Two'], Restored: edited.slice(2) });
});
