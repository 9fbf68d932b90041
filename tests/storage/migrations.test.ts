import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../app/profile/migrations.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { ShelfFolder } from '../../app/storage/shelf-folder.ts';
import { fixtureBytes, fixturePath } from '../support/boards.ts';
import { FailingShelf } from './failing-shelf.ts';

const FILES = readdirSync(fixturePath('profile/version-1')).map((name) => [
  `profile/${name}`,
  Uint8Array.from(fixtureBytes(`profile/version-1/${name}`)),
]);
const oldShelf = () => new FailingShelf(FILES);
const storeOn = (shelf) => new ProfileStore(new ShelfFolder(shelf, 'profile'));

test('a migration is written once, says nothing, and keeps a copy of the old file', () => {
  const shelf = oldShelf();
  const store = storeOn(shelf);
  const data = store.load();
  expect([data.records.size > 0, store.takeNotices()]).toEqual([true, []]);
  expect(shelf.get('profile/progress.version-1.json')).toEqual(oldShelf().get('profile/progress.json'));
  const { writes } = shelf;
  expect([storeOn(shelf).load(), shelf.writes]).toEqual([data, writes]);
});

// A write is all or nothing, so these are all the states that a kill or a full disk can leave.
test('stopped after any number of writes, it loses nothing, and the next start finishes it', () => {
  const whole = oldShelf();
  const expected = storeOn(whole).load();
  expect(whole.writes).toBeGreaterThan(10);
  for (let writes = 0; writes < whole.writes; writes++) {
    const shelf = oldShelf();
    shelf.writesLeft = writes;
    expect(storeOn(shelf).load(), `while stopped after ${writes}`).toEqual(expected);
    shelf.writesLeft = Infinity;
    const store = storeOn(shelf);
    expect([store.load(), store.takeNotices()], `after ${writes}`).toEqual([expected, []]);
    expect(shelf.get('profile/progress.json')).toEqual(whole.get('profile/progress.json'));
  }
});

test('one that throws leaves the old file whole, through later saves too', () => {
  const step = vi.spyOn(MIGRATIONS.progress, '0').mockImplementation(() => {
    throw new Error('a slip');
  });
  onTestFinished(() => step.mockRestore());
  const shelf = oldShelf();
  const store = storeOn(shelf);
  store.load();
  expect(store.takeNotices()).toEqual([expect.stringContaining('left as it is')]);
  expect(() => store.apply([{ to: 'progress', rollDistance: 1 }])).toThrow();
  expect(shelf.get('profile/progress.json')).toEqual(oldShelf().get('profile/progress.json'));
});
