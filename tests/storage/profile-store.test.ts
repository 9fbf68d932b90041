import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LiveProfile } from '../../app/host/live-profile.ts';
import { FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { fixtureText } from '../support/boards.ts';
import { scratchFolder } from './scratch.ts';

const TEXT = fixtureText('profile/version-2/high-scores.json');
const SCORES = JSON.parse(TEXT);
const NEWER = '{"version": 99}';
const [MAIN, BACKUP] = ['high-scores.json', 'high-scores.backup.json'];

const SIGNING = { to: 'high-scores', table: 'campaign', entry: SCORES.tables.campaign[0] };

const storeIn = (path) => new LiveProfile(new ProfileStore(new DiskFolder(path)));

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function load(folder) {
  const { profile, notices } = storeIn(folder).load();
  return [profile.documents['high-scores'], ...notices];
}

test('a first start is fresh, says nothing and writes nothing', () => {
  const folder = scratchFolder();
  expect(storeIn(join(folder, 'profile')).load()).toEqual({
    profile: { documents: FRESH_DOCUMENTS, records: new Map() },
    notices: [],
  });
  expect(contents(folder)).toEqual({});
});

test('saving makes the folder, the file and its mirror, and the next start finds them', async () => {
  const folder = join(scratchFolder(), 'profile');
  for (const [table, entries] of Object.entries(SCORES.tables)) {
    for (const entry of entries) expect(await storeIn(folder).save({ to: 'high-scores', table, entry })).toBeNull();
  }
  expect(contents(folder)).toEqual({ [MAIN]: TEXT, [BACKUP]: TEXT });
  expect(load(folder)).toEqual([SCORES]);
});

test('a file that an editor gave a byte-order mark is not damaged', () => {
  expect(load(scratchFolder({ [MAIN]: `\uFEFF${TEXT}` }))).toEqual([SCORES]);
});

describe.each([
  ['an empty', ''],
  ['a cut-off', TEXT.slice(0, 200)],
  ['a zero-filled', '\0'.repeat(TEXT.length)],
])('%s file', (_, damage) => {
  test('is kept, the last good copy is restored, and the player is told once', () => {
    const folder = scratchFolder({ [MAIN]: damage, [BACKUP]: TEXT });
    const [scores, ...notices] = load(folder);
    const kept = readdirSync(folder).find((name) => name.includes('damaged'));
    expect([scores, notices]).toEqual([SCORES, [expect.stringMatching(`last good copy is back.*${kept}`)]]);
    expect(contents(folder)).toEqual({ [MAIN]: TEXT, [BACKUP]: TEXT, [kept]: damage });
    expect(load(folder)).toEqual([SCORES]);
  });

  test('with a mirror like it starts afresh', () => {
    const folder = scratchFolder({ [MAIN]: damage, [BACKUP]: damage });
    expect(load(folder)).toEqual([FRESH_DOCUMENTS['high-scores'], expect.stringContaining('no good copy')]);
  });
});

test('a missing file comes back from its mirror', () => {
  const folder = scratchFolder({ [BACKUP]: TEXT });
  expect(load(folder)).toEqual([SCORES, expect.stringContaining('was missing')]);
  expect(contents(folder)).toEqual({ [MAIN]: TEXT, [BACKUP]: TEXT });
});

test('the last good copy is used even if the damaged file cannot be put aside', () => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(7);
  onTestFinished(() => clock.mockRestore());
  const folder = scratchFolder({ [MAIN]: '{', [BACKUP]: TEXT });
  mkdirSync(join(folder, 'high-scores.damaged-7.json'));
  expect(load(folder)).toEqual([SCORES, expect.stringContaining('left as it is')]);
  expect(readFileSync(join(folder, MAIN), 'utf8')).toBe('{');
});

test.each([
  ['file', { [MAIN]: NEWER, [BACKUP]: TEXT }],
  ['mirror of a damaged file', { [MAIN]: '', [BACKUP]: NEWER }],
  ['mirror of a missing file', { [BACKUP]: NEWER }],
])("a newer version's %s is never written over", async (_, files) => {
  const folder = scratchFolder(files);
  const store = storeIn(folder);
  expect(store.load().notices).toEqual([expect.stringContaining('newer version')]);
  expect(await store.save(SIGNING)).toContain('could not be saved');
  expect(contents(folder)).toEqual(files);
  expect(await store.save({ to: 'progress', rollDistance: 1 })).toBeNull();
});

// A file in the folder's place stops even root, whom permissions do not.
test('a folder that cannot be written gives a message, and the game goes on', async () => {
  const store = storeIn(join(scratchFolder({ profile: '' }), 'profile'));
  expect(await store.save(SIGNING)).toBe(
    'Your high scores could not be saved: a file stands where its folder should be.',
  );
  expect(store.load().profile.documents['high-scores'].tables.campaign).toEqual([SIGNING.entry]);
});
