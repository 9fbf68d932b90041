import { closeSync, cpSync, mkdirSync, openSync, renameSync, rmSync, symlinkSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { watchFolders } from '../../app/storage/folder-watcher.ts';
import { scratchLibrary } from './scratch-library.ts';

/** Watches folders as the game does. `sees` waits until a change is reported with that text in the last one's level. */
async function watching(disk, ...folders) {
  const folder = new DiskFolder(disk.path(folders.at(-1)));
  const seen = [];
  onTestFinished(watchFolders(folders.map(disk.path), () => seen.push(folder.read('level1.txt')?.toString())));
  const sees = (text) => vi.waitFor(() => expect(seen.slice(-1)).toEqual([text]), { timeout: 10_000, interval: 10 });
  await vi.waitFor(() => expect(seen).not.toHaveLength(0), { timeout: 10_000, interval: 10 });
  return { seen, sees };
}

const LEVEL = 'own/A/level1.txt';
const SAVES = {
  'writes in place': ({ write }, text) => write(LEVEL, text),
  'truncates, and then writes': async ({ path }, text) => {
    const file = openSync(path(LEVEL), 'w');
    await sleep(20);
    writeSync(file, text);
    closeSync(file);
  },
  'renames a new file over the old': ({ path, write }, text) => {
    write(`${LEVEL}.tmp`, text);
    renameSync(path(`${LEVEL}.tmp`), path(LEVEL));
  },
  'renames the old file aside': ({ path, write }, text) => {
    renameSync(path(LEVEL), path(`${LEVEL}~`));
    write(LEVEL, text);
    rmSync(path(`${LEVEL}~`));
  },
  'deletes the pack and makes it again': ({ path, write }, text) => {
    rmSync(path('own/A'), { recursive: true });
    write(LEVEL, text);
  },
  "deletes the player's folder and makes it again": ({ path, write }, text) => {
    rmSync(path('own'), { recursive: true });
    write(LEVEL, text);
  },
  'moves another folder into its place': ({ path, write }, text) => {
    write('new/level1.txt', text);
    renameSync(path('own/A'), path(`old ${text}`));
    renameSync(path('new'), path('own/A'));
  },
};

test.each(Object.entries(SAVES))('a program that %s is followed, and so is what comes after', async (_, save) => {
  const disk = scratchLibrary({ 'A/level1.txt': 'first' });
  const { sees } = await watching(disk, 'own', 'own/A');
  for (const text of ['again', 'third']) {
    await save(disk, text);
    await sees(text);
  }
  disk.write('own/A/level2.txt', '');
  rmSync(disk.path(LEVEL));
  await sees(undefined);
  disk.write(LEVEL, 'last');
  await sees('last');
});

test('a folder is followed from before it is made, through its deletion, and back', async () => {
  const disk = scratchLibrary();
  const { sees } = await watching(disk, 'Documents/own');
  for (const text of ['made', 'made again']) {
    disk.write('Documents/own/level1.txt', text);
    await sees(text);
    rmSync(disk.path('Documents'), { recursive: true });
    await sees(undefined);
  }
});

test('a new pack is noticed', async () => {
  const disk = scratchLibrary({ 'level1.txt': '' });
  const { seen } = await watching(disk, 'own');
  seen.length = 0;
  mkdirSync(disk.path('own/New'));
  await vi.waitFor(() => expect(seen).not.toHaveLength(0), { timeout: 10_000 });
});

test.skipIf(process.platform === 'win32')('a folder that is a link, as into a synced drive, is followed', async () => {
  const disk = scratchLibrary();
  cpSync(disk.path('shipped'), disk.path('drive/levels'), { recursive: true });
  symlinkSync(disk.path('drive/levels'), disk.path('own'));
  const { sees } = await watching(disk, 'own');
  disk.write('drive/levels/level1.txt', 'synced');
  await sees('synced');
});
