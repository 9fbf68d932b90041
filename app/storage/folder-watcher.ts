import { dirname, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { DiskFolder } from './disk-folder.ts';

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
  const isWanted = (path: string): boolean =>
    folders.some(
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
      ignored: (path) => !isWanted(resolve(path)),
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

function identityOf(path: string): string | null {
  return new DiskFolder(path).identity();
}
