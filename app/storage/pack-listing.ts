import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { CAMPAIGN_ID } from '../game/pack.ts';
import { isGameFile, isHiddenName, isSystemClutter } from './file-names.ts';
import type { Folder } from './folder.ts';
import type { PackLocation } from './pack-locations.ts';

/** How many folders deep a file may lie inside its pack. */
const DEEPEST_FILE = 8;

export interface ListedFile {
  readonly folder: Folder;
  readonly fileName: string;
  /** Its path inside its pack, and inside the levels folder. Both have slashes. */
  readonly pathInPack: string;
  readonly path: string;
}

/** Why something is not in a backup. */
export type LeftOutReason = 'other-kind' | 'too-large' | 'unreadable';

export interface LeftOut {
  /** Inside the levels folder. A folder's ends with a slash. */
  readonly path: string;
  readonly reason: LeftOutReason;
}

export interface Listing {
  /** By the id of the pack that they go with. */
  readonly files: ReadonlyMap<string, readonly ListedFile[]>;
  readonly leftOut: readonly LeftOut[];
}

interface Visit {
  readonly folder: Folder;
  /** Each is empty or ends with a slash. */
  readonly path: string;
  readonly pathInPack: string;
  readonly packId: string;
  /** The identities of the folders above it. A link back to one of them would never end. */
  readonly above: readonly (string | null)[];
}

/**
 * Accounts for everything in the levels folder: each file goes with a pack or is left out. A pack takes its subfolders
 * with it, and the first pack in a wrapper takes the wrapper's own files.
 */
export function listLevelsFolder(root: Folder, locations: readonly PackLocation[]): Listing {
  const [packAt, firstPackUnder] = [new Map<string, string>(), new Map<string, string>()];
  for (const { id, found } of locations.toReversed()) {
    if (found) packAt.set(`${found.path.join('/')}/`, id);
    if (found) firstPackUnder.set(`${found.path[0]}/`, id);
  }
  const files = new Map(locations.flatMap(({ id, own }) => (own ? [[id, [] as ListedFile[]] as const] : [])));
  const leftOut: LeftOut[] = [];

  /** Returns whether anything in it goes with a pack. */
  const visit = ({ folder, path, pathInPack, packId, above }: Visit): boolean => {
    const [names, identity] = [namesIn(folder), folder.identity()];
    if (!names || (identity && above.includes(identity)) || pathInPack.split('/').length > DEEPEST_FILE) {
      leftOut.push({ path: path || './', reason: 'unreadable' });
      return false;
    }
    const firstLeftOut = leftOut.length;
    const carried = names.files.filter(isGameFile);
    for (const fileName of carried) {
      files.get(packId)?.push({ folder, fileName, pathInPack: pathInPack + fileName, path: path + fileName });
    }
    const hiddenFolders = names.folders.filter(isHiddenName).map((name) => `${name}/`);
    for (const name of [...names.files.filter((each) => !isGameFile(each)), ...hiddenFolders]) {
      leftOut.push({ path: path + name, reason: 'other-kind' });
    }
    for (const name of names.unusable) leftOut.push({ path: path + name, reason: 'unreadable' });

    let isCarried = carried.length > 0 || packAt.has(path) || path === '';
    for (const name of names.folders.filter((each) => !isHiddenName(each))) {
      const inner = `${path}${name}/`;
      const isInnerCarried = visit({
        folder: folder.subfolder(name),
        path: inner,
        pathInPack: packAt.has(inner) ? '' : `${pathInPack}${name}/`,
        packId: packAt.get(inner) ?? firstPackUnder.get(inner) ?? packId,
        above: [...above, identity],
      });
      isCarried ||= isInnerCarried;
    }

    // A folder of nothing but pictures, say, is named once.
    const inside = leftOut.slice(firstLeftOut);
    if (!isCarried && inside.length > 1 && inside.every(({ reason }) => reason === 'other-kind')) {
      leftOut.splice(firstLeftOut, inside.length, { path, reason: 'other-kind' });
    }
    return isCarried;
  };
  visit({ folder: root, path: '', pathInPack: '', packId: CAMPAIGN_ID, above: [] });
  return { files, leftOut };
}

/** Undefined if the folder cannot be read. */
function namesIn(folder: Folder): Record<'files' | 'folders' | 'unusable', string[]> | undefined {
  const tidy = (names: string[]): string[] => names.filter((name) => !isSystemClutter(name)).sort();
  try {
    return {
      files: tidy(folder.fileNames()),
      folders: tidy(folder.folderNames()),
      unusable: tidy(folder.unusableNames()),
    };
  } catch {
    return undefined;
  }
}

/** The file's bytes, or why they cannot be in a backup. */
export function readListedFile({ folder, fileName }: ListedFile): Uint8Array | LeftOutReason {
  try {
    if ((folder.info(fileName)?.size ?? 0) > MAX_LEVEL_BYTES) return 'too-large';
    return folder.read(fileName) ?? 'unreadable';
  } catch {
    return 'unreadable';
  }
}
