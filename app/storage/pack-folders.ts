import { levelNumberOf } from '../game/formats/pack-order.ts';
import { isHiddenName } from './file-names.ts';
import type { Folder } from './folder.ts';

/** Extracting a zip of several packs, inside a folder of downloads, makes `Downloads/All/All/Caves`. */
const DEEPEST_PACK = 4;

/** Orders folder names. */
export type NameOrder = (one: string, other: string) => number;

let collator: Intl.Collator | undefined;

/** "Caves 2" comes before "caves 10". Making the first collator slows a start, so it waits until there are two names to compare. */
export const naturalOrder: NameOrder = (one, other) => {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(one, other);
};

export interface Subfolder {
  /** The folders that lead to it from the levels folder, and then its own name. */
  readonly path: readonly string[];
  readonly folderName: string;
  readonly parent: Folder;
  readonly folder: Folder;
}

/**
 * Each subfolder is a pack, unless it has no levels of its own and there are folders of levels inside it. Then it is a
 * wrapper, such as an extracted zip makes, and those folders are the packs. Without an order, names go by their character codes.
 */
export function findPackFolders(root: Folder, order?: NameOrder): Subfolder[] {
  return subfoldersOf(root, [], order).flatMap((top) => {
    const packs = foldersOfLevels(top, order);
    return packs.length > 0 ? packs : [top];
  });
}

function foldersOfLevels(subfolder: Subfolder, order?: NameOrder): Subfolder[] {
  const { folder, path } = subfolder;
  if (holdsLevels(folder)) return [subfolder];
  if (path.length >= DEEPEST_PACK) return [];
  return subfoldersOf(folder, path, order).flatMap((inner) => foldersOfLevels(inner, order));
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

function subfoldersOf(parent: Folder, above: readonly string[], order?: NameOrder): Subfolder[] {
  try {
    return parent
      .folderNames()
      .filter((name) => !isHiddenName(name))
      .sort(order)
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
