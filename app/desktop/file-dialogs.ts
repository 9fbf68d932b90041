import { mkdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import { REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { OPENED_ID } from '../game/pack.ts';
import { backUp, openBackup } from '../host/backups.ts';
import type { Exported, Handlers } from '../host/bridge.ts';
import { exportGame } from '../host/export-game.ts';
import { exportPack } from '../host/exports.ts';
import { kindOfFile, receiveFile } from '../host/imports.ts';
import { MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from '../host/opened-file.ts';
import type { Services } from '../host/shared-handlers.ts';
import { attempt, failureOf } from '../host/transact.ts';
import { BACKUP_EXTENSION } from '../storage/backup-file.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { parseLevelFile } from '../storage/level-bytes.ts';
import type { Library } from '../storage/library.ts';
import { nearestUtf8Path } from '../storage/os-paths.ts';
import { FIRST_FOLDER } from '../storage/pack-edits.ts';
import { encodeText, readText } from '../storage/text-files.ts';
import { t } from '../text/catalogue.ts';
import { exampleLevel } from './example-level.ts';
import { documentsFolder } from './levels-folder.ts';

type DialogRequest =
  'open-file' | `${'open' | 'export'}-backup` | 'import-text' | `export-${'text' | 'pack' | 'game'}` | 'show-folder';

/** A single level is played where it lies, so that saving it there changes the game. */
export function openPath(library: Library, path: string): Promise<OpenedFile> {
  return readPath(path, (fileName, bytes) => {
    const isOneLevel =
      kindOfFile(fileName, bytes) === 'level' &&
      !parseLevelFile(bytes).problems.some(({ code }) => code === 'several-levels');
    if (!isOneLevel) return receiveFile(library, fileName, bytes);
    library.opened = { folder: new DiskFolder(dirname(path)), fileName };
    return { level: { packId: OPENED_ID, fileName }, notices: [] };
  });
}

async function readPath(
  path: string,
  open: (fileName: string, bytes: Uint8Array) => OpenedFile | Promise<OpenedFile>,
): Promise<OpenedFile> {
  const fileName = basename(path);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { notices: [t('file.not-a-file', { fileName })] };
    if (stats.size > MAX_OPENED_BYTES) return tooLargeToOpen(fileName);
    return await open(fileName, new DiskFolder(dirname(path)).read(fileName) ?? new Uint8Array());
  } catch (error) {
    return { notices: [t('file.not-opened', { fileName, cause: explainFileError(error) })] };
  }
}

/** The requests in which the player, and never the page, picks the path. */
export function dialogHandlers(window: BrowserWindow, services: Services): Pick<Handlers, DialogRequest> {
  const { library } = services;
  const askToOpen = async (name: string, extensions: string[]): Promise<string | undefined> => {
    const filters = [
      { name, extensions },
      { name: t('dialog.all-files'), extensions: ['*'] },
    ];
    const defaultPath = documentsFolder(app);
    return (await dialog.showOpenDialog(window, { defaultPath, filters, properties: ['openFile'] })).filePaths[0];
  };
  const askToSave = async (fileName: string, content: string | Uint8Array): Promise<Exported> => {
    const { filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(documentsFolder(app), fileName),
      filters: [{ name: extname(fileName), extensions: [extname(fileName).slice(1)] }],
      properties: ['showOverwriteConfirmation'],
    });
    if (!filePath) return { isSaved: false, notice: null };
    const write = (): void => new DiskFolder(dirname(filePath)).write(basename(filePath), content);
    const failure = await failureOf('file.not-saved', { fileName: basename(filePath) }, write);
    return { isSaved: !failure, notice: failure ?? t('file.saved-as', { path: filePath }) };
  };

  return {
    'open-file': async () => {
      const path = await askToOpen(t('dialog.game-files'), ['txt', 'csv', 'zip', REPLAY_EXTENSION, BACKUP_EXTENSION]);
      return path ? openPath(library, path) : { notices: [] };
    },
    'open-backup': async () => {
      const path = await askToOpen(t('backup.title'), [BACKUP_EXTENSION]);
      return path ? readPath(path, openBackup) : { notices: [] };
    },
    'export-backup': async () => {
      const backup = await backUp(services);
      if ('failure' in backup) return [backup.failure];
      const { isSaved, notice } = await askToSave(backup.fileName, backup.bytes);
      return [...(notice ? [notice] : []), ...(isSaved ? backup.notices : [])];
    },
    'import-text': async () => {
      const path = await askToOpen(t('dialog.text-files'), ['txt']);
      if (!path) return { text: null };
      return attempt('file.not-read', { fileName: basename(path) }, () => ({
        text: readText(new DiskFolder(dirname(path)), basename(path))?.text ?? null,
      }));
    },
    'export-text': ({ fileName, text }) => askToSave(fileName, text),
    'export-pack': async (packId) => {
      const zip = await exportPack(library, packId);
      return 'failure' in zip ? zip.failure : (await askToSave(zip.fileName, zip.bytes)).notice;
    },
    'export-game': async (packId) => {
      const zip = await exportGame(services, packId, (path) => readFile(join(app.getAppPath(), 'dist/renderer', path)));
      return 'failure' in zip ? zip.failure : (await askToSave(zip.fileName, zip.bytes)).notice;
    },
    'show-folder': (packId) => failureOf('desktop.folder-not-opened', {}, () => showFolder(library, packId)),
  };
}

async function showFolder(library: Library, packId: string): Promise<void> {
  if (library.own.folderNames().length === 0) {
    library.addPack(FIRST_FOLDER, new Map([['level1.txt', encodeText(exampleLevel())]]));
  }
  const path = nearestUtf8Path(((library.open(packId).location.own ?? library.own) as DiskFolder).path);
  mkdirSync(path, { recursive: true });
  const failure = await shell.openPath(path);
  if (failure) throw new Error(t('cause.folder-is', { failure, path }));
}
