import { explainFileError } from '../storage/file-errors.ts';
import { freePackName, readLevelText, readText, swapLevels, writeLevelText } from '../storage/level-edits.ts';
import { type Library, packIdOf } from '../storage/library.ts';
import type { Failure, Handlers } from './bridge.ts';
import { importFile } from './imports.ts';
import type { PackFeed } from './pack-feed.ts';

const CONFIG_FILE = 'game.config';

type LibraryRequest = `${string}-${'level' | 'levels' | 'config'}` | 'open-pack' | 'name-pack' | 'import-file';

/** Runs something that touches files. `what` begins the sentence that tells the player of a failure. */
export async function attempt<Result>(what: string, work: () => Result | Promise<Result>): Promise<Result | Failure> {
  try {
    return await work();
  } catch (error) {
    return { failure: `${what}: ${explainFileError(error)}.` };
  }
}

/** The same, where there is nothing to say unless it fails. */
export async function failureOf(what: string, work: () => void | Promise<void>): Promise<string | null> {
  return (await attempt(what, work))?.failure ?? null;
}

/** The requests that need only the player's folder, and so serve the desktop and the web page alike. */
export function libraryHandlers(library: Library, feed: PackFeed): Pick<Handlers, keyof Handlers & LibraryRequest> {
  // The page hears of its own change before the answer, and never has to wait for the watcher.
  const changing = async <Result>(work: Result | Promise<Result>): Promise<Result> => {
    const result = await work;
    feed.refresh();
    return result;
  };
  return {
    'open-pack': (id) => feed.open(id),
    'name-pack': (name) => attempt('Your folder cannot be read', () => ({ id: packIdOf(freePackName(library, name)) })),
    'read-level': (address) =>
      attempt(`${address.fileName} cannot be read`, () => ({ text: readLevelText(library, address) })),
    'write-level': ({ text, expected, ...address }) =>
      changing(
        attempt(`${address.fileName} could not be saved`, () => writeLevelText(library, address, text, expected)),
      ),
    'trash-level': ({ packId, fileName }) =>
      changing(
        failureOf(`${fileName} could not be moved to the trash`, () => library.folderOf(packId).trash(fileName)),
      ),
    'swap-levels': ({ packId, fileName, otherName }) =>
      changing(failureOf(`${fileName} could not be moved`, () => swapLevels(library, packId, fileName, otherName))),
    'import-file': ({ fileName, bytes }) => changing(importFile(library, fileName, bytes)),
    'read-config': () => attempt(`${CONFIG_FILE} cannot be read`, () => ({ text: readText(library.own, CONFIG_FILE) })),
    'write-config': (text) =>
      failureOf(`${CONFIG_FILE} could not be saved`, () => library.own.write(CONFIG_FILE, text)),
  };
}
