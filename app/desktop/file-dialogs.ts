import { mkdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import { REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { OPENED_ID } from '../game/pack.ts';
import type { Handlers } from '../host/bridge.ts';
import { exportPack, importFile, kindOf } from '../host/imports.ts';
import { attempt, failureOf } from '../host/library-handlers.ts';
import { MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from '../host/opened-file.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { readText } from '../storage/level-edits.ts';
import { type Library, packIdOf } from '../storage/library.ts';
import { EXAMPLE_LEVEL, EXAMPLE_PACK } from './example-level.ts';

type DialogRequest = 'open-file' | 'import-text' | 'export-text' | 'export-pack' | 'show-folder';

/** A level is played where it lies, so that saving it there changes the game. Anything else is brought in. */
export function openPath(library: Library, path: string): OpenedFile {
  const [folder, fileName] = [new DiskFolder(dirname(path)), basename(path)];
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { notices: [`${fileName} is not a file. Open a level, a zipped pack or a replay.`] };
    if (stats.size > MAX_OPENED_BYTES) return tooLargeToOpen(fileName);
    const bytes = folder.read(fileName) ?? new Uint8Array();
    if (kindOf(fileName, bytes) !== 'level') return importFile(library, fileName, bytes);
    library.opened = { folder, fileName };
    return { level: { packId: OPENED_ID, fileName }, notices: [] };
  } catch (error) {
    return { notices: [`${fileName} cannot be opened: ${explainFileError(error)}.`] };
  }
}

/** The requests in which the player, and never the page, picks the path. */
export function dialogHandlers(window: BrowserWindow, library: Library): Pick<Handlers, DialogRequest> {
  const askToOpen = async (name: string, extensions: string[]): Promise<string | undefined> => {
    const filters = [
      { name, extensions },
      { name: 'All files', extensions: ['*'] },
    ];
    const defaultPath = app.getPath('documents');
    return (await dialog.showOpenDialog(window, { defaultPath, filters, properties: ['openFile'] })).filePaths[0];
  };
  const askToSave = async (fileName: string, content: string | Uint8Array): Promise<string | null> => {
    const { filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), fileName),
      filters: [{ name: extname(fileName), extensions: [extname(fileName).slice(1)] }],
      properties: ['showOverwriteConfirmation'],
    });
    if (!filePath) return null;
    const write = (): void => new DiskFolder(dirname(filePath)).write(basename(filePath), content);
    return (await failureOf(`${basename(filePath)} could not be saved`, write)) ?? `Saved as ${filePath}`;
  };

  return {
    'open-file': async () => {
      const path = await askToOpen('Levels, packs and replays', ['txt', 'csv', 'zip', REPLAY_EXTENSION]);
      return path ? openPath(library, path) : { notices: [] };
    },
    'import-text': async () => {
      const path = await askToOpen('Text', ['txt']);
      if (!path) return { text: null };
      return attempt(`${basename(path)} cannot be read`, () => ({
        text: readText(new DiskFolder(dirname(path)), basename(path)),
      }));
    },
    'export-text': ({ fileName, text }) => askToSave(fileName, text),
    'export-pack': async (packId) => {
      const zip = await attempt('The pack could not be exported', () => exportPack(library, packId));
      return 'failure' in zip ? zip.failure : askToSave(zip.fileName, zip.bytes);
    },
    'show-folder': (packId) => failureOf('Your levels folder could not be opened', () => showFolder(library, packId)),
  };
}

async function showFolder(library: Library, packId: string): Promise<void> {
  if (library.own.folderNames().length === 0) {
    library.folderOf(packIdOf(EXAMPLE_PACK)).write('level1.txt', EXAMPLE_LEVEL);
  }
  const { path } = library.folderOf(packId) as DiskFolder;
  mkdirSync(path, { recursive: true });
  const failure = await shell.openPath(path);
  if (failure) throw new Error(`${failure}. It is ${path}`);
}
