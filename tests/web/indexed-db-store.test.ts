import 'fake-indexeddb/auto';
import { forceCloseDatabase, IDBDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { strFromU8, strToU8 } from 'fflate';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IndexedDbStore } from '../../renderer/web/indexed-db-store.ts';
import { stashUnwritten, takeUnwritten } from '../../renderer/web/local-storage.ts';
import { fixtureText } from '../support/boards.ts';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

function tab(firstFiles = []) {
  const store = new IndexedDbStore(
    () => firstFiles.map(([path, text]) => [path, strToU8(text)]),
    () => {},
  );
  const textOf = (path) => store.get(path) && strFromU8(store.get(path));
  return {
    read: (path) => store.transact(() => textOf(path)),
    append: (path, text) => store.transact(() => store.set(path, strToU8((textOf(path) ?? '') + text))),
    remove: (path) => store.transact(() => store.delete(path)),
  };
}

test('tabs that write at once take turns, and each sees what the other deleted', async () => {
  const [one, other] = [tab(), tab()];
  await Promise.all([one.append('a', '1'), other.append('a', '2'), one.append('a', '3')]);
  expect([...(await tab().read('a'))].sort()).toEqual(['1', '2', '3']);
  await other.remove('a');
  expect(await one.read('a')).toBeUndefined();
});

test('the files from before are brought in once, so a deleted one stays deleted', async () => {
  const before = [['a', 'old']];
  expect(await tab(before).read('a')).toBe('old');
  await tab(before).remove('a');
  expect(await tab(before).read('a')).toBeUndefined();
});

test('a write that does not fit is refused and undone', async () => {
  const player = tab();
  await player.append('a', 'kept');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(player.append('a', ' and more')).rejects.toThrow('storage for this page is full');
  expect(await player.read('a')).toBe('kept');
});

test('with storage switched off, a write says so', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await expect(tab().append('a', 'lost')).rejects.toThrow('switched off');
});

/** A tab that has saved something, and the connection that it used. */
async function connectedTab() {
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const player = tab();
  await player.append('a', '1');
  return { player, connection: transactions.mock.contexts.at(-1) };
}

test.each([
  ['with no event', (connection) => connection.close()],
  ['by force', forceCloseDatabase],
])('a connection that the browser closed %s is opened again', async (_, close) => {
  const { player, connection } = await connectedTab();
  close(connection);
  await tab().append('a', '2');
  await player.append('a', '3');
  expect(await tab().read('a')).toBe('123');
});

test('while the database cannot be opened the files can be read, and saving works once it can', async () => {
  const { player, connection } = await connectedTab();
  connection.close();
  const opening = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  await expect(player.append('a', 'lost')).rejects.toThrow();
  expect(await player.read('a')).toBe('1');
  opening.mockRestore();
  await player.append('a', '2');
  expect(await tab().read('a')).toBe('12');
});

test('a tab that stayed open while the site’s data was cleared agrees with the tabs opened since', async () => {
  const { player, connection } = await connectedTab();
  connection.close();
  await deleteDB('rickys-adventure');
  await tab().append('b', 'new');
  expect([await player.read('a'), await player.read('b')]).toEqual([undefined, 'new']);
});

test('what a closing tab could not write is taken up once, in version 1 too', () => {
  const storage = Object.create({
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal('localStorage', storage);
  const text = fixtureText('profile/version-1/last-words.json');
  const { changes } = JSON.parse(text);
  storage.setItem('rickys-adventure/last-words/a', text);
  stashUnwritten(changes);
  expect(takeUnwritten()).toEqual([...changes, ...changes]);
  expect(takeUnwritten()).toEqual([]);
});
