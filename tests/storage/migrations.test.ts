import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../app/profile/migrations.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { fixtureBytes, fixturePath } from '../support/boards.ts';
import { FailingStore } from './failing-store.ts';

const FILES = readdirSync(fixturePath('profile/version-1')).map((name) => [
  `profile/${name}`,
  Uint8Array.from(fixtureBytes(`profile/version-1/${name}`)),
]);
const oldFiles = () => new FailingStore(FILES);
const storeOn = (files) => new ProfileStore(new KeyValueFolder(files, 'profile'));

test('a migration is written once, says nothing, and keeps a copy of the old file', () => {
  const files = oldFiles();
  const store = storeOn(files);
  const data = store.load();
  expect([data.records.size > 0, store.takeNotices()]).toEqual([true, []]);
  expect(files.get('profile/progress.version-1.json')).toEqual(oldFiles().get('profile/progress.json'));
  const { writes } = files;
  expect([storeOn(files).load(), files.writes]).toEqual([data, writes]);
});

// A write is all or nothing, so these are all the states that a kill or a full disk can leave.
test('stopped after any number of writes, it loses nothing, and the next start finishes it', () => {
  const whole = oldFiles();
  const expected = storeOn(whole).load();
  expect(whole.writes).toBeGreaterThan(10);
  for (let writes = 0; writes < whole.writes; writes++) {
    const files = oldFiles();
    files.writesLeft = writes;
    expect(storeOn(files).load(), `while stopped after ${writes}`).toEqual(expected);
    files.writesLeft = Infinity;
    const store = storeOn(files);
    expect([store.load(), store.takeNotices()], `after ${writes}`).toEqual([expected, []]);
    expect(files.get('profile/progress.json')).toEqual(whole.get('profile/progress.json'));
  }
});

test('one that throws leaves the old file whole, through later saves too', () => {
  const step = vi.spyOn(MIGRATIONS.progress, '0').mockImplementation(() => {
    throw new Error('a slip');
  });
  onTestFinished(() => step.mockRestore());
  const files = oldFiles();
  const store = storeOn(files);
  store.load();
  expect(store.takeNotices()).toEqual([expect.stringContaining('left as it is')]);
  expect(() => store.apply([{ to: 'progress', rollDistance: 1 }])).toThrow();
  expect(files.get('profile/progress.json')).toEqual(oldFiles().get('profile/progress.json'));
});
