import { levelNumberOf } from '../game/formats/pack-order.ts';
import { isHiddenName } from './file-names.ts';
import type { Folder } from './folder.ts';

/** Extracting a zip of several packs, inside a folder of downloads, makes `Downloads/All/All/Caves`. */
const DEEPEST_PACK = 4;

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

export interface Subfolder {
  /** The folders that lead to it from the levels folder, and then its own name. */
  readonly path: readonly string[];
  readonly folderName: string;
  readonly parent: Folder;
  readonly folder: Folder;
}

/**
 * Each subfolder is a pack, unless it has no levels of its own and there are folders of levels inside it. Then it is a
 * wrapper, such as an extracted zip makes, and those folders are the packs.
 */
export function findPackFolders(root: Folder): Subfolder[] {
  return subfoldersOf(root, []).flatMap((top) => {
    const packs = foldersOfLevels(top);
    return packs.length > 0 ? packs : [top];
  });
}

function foldersOfLevels(subfolder: Subfolder): Subfolder[] {
  const { folder, path } = subfolder;
  if (holdsLevels(folder)) return [subfolder];
  return path.length < DEEPEST_PACK ? subfoldersOf(folder, path).flatMap(foldersOfLevels) : [];
}

function holdsLevels(folder: Folder): boolean {
  try {
    // Nearly every pack has this file, which saves listing a folder of thousands.
    return Boolean(folder.info('level1.txt')) || folder.fileNames().some((name) => levelNumberOf(name) !== null);
  } catch {
    // It counts as a pack, so that opening it reports the error.
    return true;
  }
}

function subfoldersOf(parent: Folder, above: readonly string[]): Subfolder[] {
  try {
    return parent
      .folderNames()
      .filter((name) => !isHiddenName(name))
      .sort(NATURAL_ORDER.compare)
      .map((folderName) => ({
        path: [...above, folderName],
        folderName,
        parent,
        folder: parent.subfolder(folderName),
      }));
  } catch {
    // Reading the folder's levels meets the same error, and reports it.
    return [];
  }
}
