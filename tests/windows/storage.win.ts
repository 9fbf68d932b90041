import assert from 'node:assert/strict';
import { closeSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { strToU8, zipSync } from 'fflate';
import { chosenIn } from '../../app/game/pack.ts';
import { backUp } from '../../app/host/backups.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { watchFolders } from '../../app/storage/folder-watcher.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { windowOn } from '../host/window-on.ts';
import { folderWith, holdOpen, LONG_PATH, levelText, textsIn, UNUSABLE_NAME, until, whileHeld } from './windows.ts';

const CAVES = Object.fromEntries([1, 2, 3].map((n) => [`documents/Caves/level${n}.txt`, levelText(`Cave ${n}`)]));
const AWKWARD_NAMES = ['CON', 'nul.txt', 'Aux .1', 'COM¹', 'CONIN$', 'Why?', 'a:b', 'The end.', 'Caves', 'CAVES'];

function gameIn(root) {
  const [own, data] = ['documents', 'profile'].map((name) => new DiskFolder(join(root, name)));
  const game = windowOn({ shipped: new DiskFolder(resolve('levels')), own, data });
  const packIn = (folder) => game.library.readPack(game.library.packInFolder(folder));
  const levelsIn = (folder) => packIn(folder).files.map((file) => chosenIn(packIn(folder), file));
  return { ...game, packIn, levelsIn, namesIn: (folder) => packIn(folder).files.map(({ level }) => level?.name) };
}

const draft = (text) => {
  const entry = { owner: 'campaign', order: 0, fileName: 'level1.txt', text, saved: null, copies: 0 };
  return { to: 'draft', key: 'mine', entry, replaces: [] };
};
const draftIn = (root) => gameIn(root).profile.read('draft').kept.mine.text;

/** Every one of `texts` is in a file, and every name is one that Explorer can use. */
function assertKept(root, texts) {
  const entries = readdirSync(join(root, 'documents'), { recursive: true, withFileTypes: true });
  assert.deepEqual(
    entries.map(({ name }) => name).filter((name) => UNUSABLE_NAME.test(name)),
    [],
  );
  const kept = entries.flatMap((each) => (each.isFile() ? readFileSync(join(each.parentPath, each.name), 'utf8') : []));
  assert.deepEqual(
    texts.filter((text) => !kept.includes(text)),
    [],
  );
}

test('a pack may have any title, when it is made and when it is renamed', async () => {
  const root = folderWith();
  const { ask } = gameIn(root);
  const ids = [];
  for (const title of AWKWARD_NAMES) ids.push((await ask('add-pack', title)).id);
  const titles = () => Promise.all(ids.map(async (id) => (await ask('read-pack', id)).details.title));
  assert.deepEqual(await titles(), AWKWARD_NAMES);
  assertKept(root, []);

  const reversed = AWKWARD_NAMES.toReversed();
  for (const [index, title] of reversed.entries()) await ask('change-pack', { packId: ids[index], change: { title } });
  assert.deepEqual(await titles(), reversed);
  assertKept(root, []);
});

const FROM_LINUX = Object.fromEntries(
  [
    ...AWKWARD_NAMES.map((name) => `${name}/level1.txt`),
    ...['LEVEL1.txt', 'notes.txt', 'Notes.txt', 'prn.txt', 'lpt² .txt', 'a:b.txt'].map((name) => `Caves/${name}`),
  ].map((path, index) => [path, levelText(`Number ${index}`)]),
);

test('a zip with reserved names, and names that differ only by case, loses no file', async () => {
  const root = folderWith();
  const { ask, library } = gameIn(root);
  const bytes = zipSync(Object.fromEntries(Object.entries(FROM_LINUX).map(([path, text]) => [path, strToU8(text)])));
  await ask('receive-file', { fileName: 'packs.zip', bytes });
  for (const { id, isGuest } of library.locations()) if (isGuest) assert.deepEqual(await ask('keep-pack', id), { id });
  assertKept(root, Object.values(FROM_LINUX));
});

test('nor does a backup with such names, which leaves the pack that was here as it was', async () => {
  const [shipped, own, data] = [{}, FROM_LINUX, {}].map((files) => KeyValueFolder.holding('folder', files));
  const { bytes } = await backUp(windowOn({ shipped, own, data }).services);
  const root = folderWith({ 'documents/caves/Level1.TXT': levelText('Mine') });
  assert.ok((await gameIn(root).ask('restore-backup', bytes)).notices);
  assertKept(root, Object.values(FROM_LINUX));
  assert.equal(textsIn(join(root, 'documents/caves'))['Level1.TXT'], levelText('Mine'));
});

test('a new level never replaces one whose name differs only by case', async () => {
  const { ask, packIn, namesIn } = gameIn(folderWith({ 'documents/Caves/LEVEL1.TXT': levelText('Old') }));
  await ask('add-level', { packId: packIn('Caves').id, fileName: 'level1.txt', text: levelText('New') });
  assert.deepEqual(namesIn('Caves'), ['Old', 'New']);
});

for (const [release, pack] of [
  ['release-0245359', 'Caves'],
  ['release-03e4760/desktop', 'Marées'],
]) {
  test(`the files of ${release} open, change and are watched under a path of over 260 characters`, async (t) => {
    const root = join(folderWith(), LONG_PATH);
    await cp(resolve('tests/fixtures', release), root, { recursive: true });
    const { ask, profile, levelsIn, namesIn } = gameIn(root);
    const loaded = profile.load();
    assert.deepEqual([loaded.notices, loaded.profile.records.size > 0], [[], true]);
    assert.equal(await ask('save', draft('new')), null);
    assert.equal(draftIn(root), 'new');

    const [[one, other], [first, second]] = [levelsIn(pack), namesIn(pack)];
    await ask('move-level', { one, other });
    assert.deepEqual(namesIn(pack).slice(0, 2), [second, first]);

    let changes = 0;
    t.after(watchFolders([join(root, 'documents', pack)], () => changes++));
    await until(() => changes > 0);
    const before = changes;
    writeFileSync(join(root, 'documents', pack, 'level1.txt'), levelText('Saved'));
    await until(() => changes > before);
    assert.equal(namesIn(pack)[0], 'Saved');
  });
}

test('a save outlasts a scanner that holds the file for a moment', async () => {
  const root = folderWith();
  const { ask } = gameIn(root);
  await ask('save', draft('old'));
  // The save blocks this thread.
  const release = 'setTimeout(require("fs").closeSync, 300, require("worker_threads").workerData)';
  new Worker(release, { eval: true, workerData: holdOpen(join(root, 'profile/draft.json')), trackUnmanagedFds: false });
  assert.equal(await ask('save', draft('new')), null);
  assert.equal(draftIn(root), 'new');
});

test('a save to a file that stays held says so, and is written once it is free', async () => {
  const root = folderWith();
  const { ask, profile } = gameIn(root);
  await ask('save', draft('old'));
  assert.match(await whileHeld(join(root, 'profile/draft.json'), () => ask('save', draft('new'))), /another program/);
  assert.deepEqual([draftIn(root), readdirSync(join(root, 'profile'))], ['old', ['draft.backup.json', 'draft.json']]);
  await profile.flush();
  assert.equal(draftIn(root), 'new');
});

test('a profile that is held at the start is not taken for an empty or a damaged one', async () => {
  const root = folderWith();
  await gameIn(root).ask('save', draft('old'));
  const { profile } = gameIn(root);
  const handle = holdOpen(join(root, 'profile/draft.json'));
  const loaded = profile.load();
  closeSync(handle);
  assert.match(loaded.notices.join(), /another program/);
  assert.equal(loaded.profile.documents.draft.kept.mine?.text, 'old');
  assert.deepEqual([draftIn(root), readdirSync(join(root, 'profile'))], ['old', ['draft.backup.json', 'draft.json']]);
});

test('a held level is said to be held, cannot be saved over, and is back once it is free', async () => {
  const root = folderWith(CAVES);
  const path = join(root, 'documents/Caves/level2.txt');
  const { ask, packIn, namesIn, levelsIn } = gameIn(root);
  await whileHeld(path, () => assert.match(packIn('Caves').files[1].problems[0].message, /another program/));
  const chosen = levelsIn('Caves')[1];
  const { failure } = await whileHeld(path, () => ask('replace-level', { chosen, text: levelText('New') }));
  assert.match(failure, /another program/);
  assert.deepEqual(namesIn('Caves'), ['Cave 1', 'Cave 2', 'Cave 3']);
});

test('a move that meets a held level leaves the pack as it was', async () => {
  const root = folderWith(CAVES);
  const { ask, levelsIn } = gameIn(root);
  const [one, , other] = levelsIn('Caves');
  const folder = join(root, 'documents/Caves');
  const before = textsIn(folder);
  const { failure } = await whileHeld(join(folder, 'level3.txt'), () => ask('move-level', { one, other }));
  assert.deepEqual(textsIn(folder), before);
  assert.match(failure, /another program/);
});

test('a pack whose pack.txt is held keeps its id', async () => {
  const root = folderWith(CAVES);
  // Under Wine a folder seems newly made when its pack.txt is written, so the game needs a second look at it.
  gameIn(root).packIn('Caves');
  const { id } = gameIn(root).packIn('Caves');
  const path = join(root, 'documents/Caves/pack.txt');
  const before = readFileSync(path, 'utf8');
  assert.equal(await whileHeld(path, () => gameIn(root).packIn('Caves').id), id);
  assert.deepEqual([gameIn(root).packIn('Caves').id, readFileSync(path, 'utf8')], [id, before]);
});
