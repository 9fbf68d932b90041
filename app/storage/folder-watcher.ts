import { realpathSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { DiskFolder } from './disk-folder.ts';
import { errorCode } from './file-errors.ts';
import { caseFolded } from './file-names.ts';

/** One save is several events: an editor may rename, write and delete. */
const SETTLE_MS = 30;
/** The inside of a new subfolder is not watched, so there is a second look once a zip has had time to be extracted. */
const EXTRACTING_MS = 1500;

/**
 * Calls `onChange` soon after anything changes directly inside one of the folders, and once when the watch has begun.
 * Returns the function that stops it.
 */
export function watchFolders(paths: readonly string[], onChange: () => void): () => Promise<void> {
  const folders = paths.map((path) => resolve(path));
  // The parent is watched, because a watch on the folder itself would end when that is deleted and made again.
  const parents = folders.map(dirname).filter((parent) => !folders.includes(parent) || parent === dirname(parent));
  // On Windows and macOS, a folder may have been named in other letters than those on the disk.
  const wanted = folders.map(caseFolded);
  const isWanted = (path: string): boolean =>
    wanted.some(
      (folder) => dirname(path) === folder || `${folder}${sep}`.startsWith(path.endsWith(sep) ? path : path + sep),
    );

  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  };
  let secondLook: NodeJS.Timeout | undefined;
  const folderAdded = (): void => {
    clearTimeout(secondLook);
    secondLook = setTimeout(changed, EXTRACTING_MS);
  };
  const begin = (): FSWatcher => {
    const watched = folders.map(identityOf).join();
    const begun = watch([...new Set(parents)], {
      ignored: (path) => !isWanted(caseFolded(resolve(path))),
      followSymlinks: parents.every(canResolveLinks),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      // Without this, a save that truncates and then writes gives one event, on the empty file.
      awaitWriteFinish: { stabilityThreshold: 100, pollInterval: 20 },
    });
    // If a folder is replaced very quickly, chokidar misses it and goes on watching the old one.
    const beginAgainIfReplaced = (): void => {
      if (begun.closed || folders.map(identityOf).join() === watched) return;
      void begun.close();
      watcher = begin();
    };
    begun.on('raw', beginAgainIfReplaced).on('ready', beginAgainIfReplaced);
    return begun.on('all', changed).on('addDir', folderAdded).on('ready', changed).on('error', changed);
  };
  let watcher = begin();
  return () => {
    clearTimeout(timer);
    clearTimeout(secondLook);
    return watcher.close();
  };
}

/** Some of Windows' virtual drives cannot, and nor can Wine on a long path. chokidar would then watch nothing. */
function canResolveLinks(folder: string): boolean {
  try {
    realpathSync.native(folder);
    return true;
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}

function identityOf(path: string): string | null {
  return new DiskFolder(path).identity();
}
