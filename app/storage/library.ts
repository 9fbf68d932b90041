import type { ParsedLevel } from '../game/formats/level-text.ts';
import { levelNumberOf, MAX_PACK_LEVELS, orderPack, type PackEntry } from '../game/formats/pack-order.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { CAMPAIGN_ID, OPENED_ID, type Pack, type PackFile, type PackName } from '../game/pack.ts';
import { explainFileError, unreadable } from './file-errors.ts';
import type { Folder } from './folder.ts';
import { parseLevelFile, TOO_LARGE } from './level-bytes.ts';

const PACK_PREFIX = 'pack/';

export function packIdOf(folderName: string): string {
  return PACK_PREFIX + folderName;
}

export function folderNameOf(packId: string): string | undefined {
  return packId.startsWith(PACK_PREFIX) ? packId.slice(PACK_PREFIX.length) : undefined;
}

type Parsed = ParsedLevel & { readonly stamp: string };

/** Every level there is to play: the shipped ones under the player's own, and a pack for each subfolder. */
export class Library {
  /** A level file from outside, named on the command line or picked in a dialog. It is read, never written. */
  opened: { readonly folder: Folder; readonly fileName: string } | undefined;
  /** By pack and then by path, so that one save in a large pack parses one file. */
  private readonly parsed = new Map<string, Map<string, Parsed>>();

  constructor(
    readonly shipped: Folder,
    readonly own: Folder,
  ) {}

  packNames(): PackName[] {
    let folders: string[] = [];
    try {
      folders = this.own.folderNames().filter((name) => !name.startsWith('.'));
    } catch {
      // Reading the campaign meets the same error, and reports it.
    }
    folders.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return [CAMPAIGN_ID, ...folders.map(packIdOf)].map((id) => ({ id, name: this.nameOf(id) }));
  }

  /** Where the player's files of a pack are. */
  folderOf(packId: string): Folder {
    if (packId === CAMPAIGN_ID) return this.own;
    const folderName = folderNameOf(packId);
    if (folderName === undefined) throw new RangeError('this level is not in one of your packs');
    return this.own.subfolder(folderName);
  }

  /** The folder that a pack's file is read from. */
  sourceOf(packId: string, fileName: string): Folder {
    if (packId === OPENED_ID && this.opened?.fileName === fileName) return this.opened.folder;
    return packId === CAMPAIGN_ID && !this.hasOwn(fileName) ? this.shipped : this.folderOf(packId);
  }

  readPack(id: string): Pack {
    const [before, now] = [this.parsed.get(id), new Map<string, Parsed>()];
    this.parsed.set(id, now);
    const read = (folder: Folder, { fileName, number, problems }: PackEntry): PackFile => {
      const path = folder.pathOf(fileName);
      const file = number === null ? NOT_A_LEVEL : parse(folder, fileName, before?.get(path));
      now.set(path, file);
      const stamp = `${file.stamp} ${problems.length}`;
      return {
        ...file,
        fileName,
        number,
        stamp,
        isShipped: folder === this.shipped,
        isEdited: false,
        problems: [...problems, ...file.problems],
      };
    };

    let [files, problem]: [PackFile[], string | null] = [[], null];
    try {
      const [folder, entries] = this.entriesOf(id);
      if (entries.length > MAX_PACK_LEVELS) {
        throw new RangeError(`it has ${entries.length} levels, and a pack's limit is ${MAX_PACK_LEVELS}; split it up`);
      }
      files = entries.map((entry) => read(folder, entry));
    } catch (error) {
      problem = `The folder of ${this.nameOf(id)} cannot be read: ${explainFileError(error)}.`;
    }
    if (id === CAMPAIGN_ID)
      files = overlay(
        orderPack(this.shipped.fileNames()).map((entry) => read(this.shipped, entry)),
        files,
      );
    return { id, name: this.nameOf(id), files, problem };
  }

  /** As in `readPack`, a folder that cannot be read holds nothing. */
  private hasOwn(fileName: string): boolean {
    try {
      return this.own.info(fileName) !== undefined;
    } catch {
      return false;
    }
  }

  private entriesOf(id: string): [Folder, PackEntry[]] {
    if (id === OPENED_ID && this.opened) {
      const { folder, fileName } = this.opened;
      return [folder, folder.info(fileName) ? [{ fileName, number: levelNumberOf(fileName) ?? 1, problems: [] }] : []];
    }
    const folder = this.folderOf(id);
    return [folder, orderPack(folder.fileNames())];
  }

  private nameOf(id: string): string {
    return id === CAMPAIGN_ID ? 'Campaign' : (folderNameOf(id) ?? this.opened?.fileName ?? id);
  }
}

/** The player's files take the place of the shipped ones with the same numbers. */
function overlay(shipped: readonly PackFile[], own: readonly PackFile[]): PackFile[] {
  const replaced = new Set(own.map(({ number }) => number));
  const shippedGrids = new Map(shipped.map(({ number, level }) => [number, level?.grid.join()]));
  const order = ({ number }: PackFile): number => number ?? Number.MAX_SAFE_INTEGER;
  return [
    ...shipped.filter(({ number }) => number === null || !replaced.has(number)),
    ...own.map((file) => ({ ...file, isEdited: file.level?.grid.join() !== shippedGrids.get(file.number) })),
  ].sort((a, b) => order(a) - order(b));
}

const NOT_A_LEVEL: Parsed = { level: null, problems: [], stamp: '' };

function parse(folder: Folder, fileName: string, before: Parsed | undefined): Parsed {
  try {
    const info = folder.info(fileName);
    if (!info) throw new RangeError('it is gone, or is a link to a file that is');
    const { size, stamp } = info;
    if (before?.stamp === stamp) return before;
    if (size > MAX_LEVEL_BYTES) return { level: null, problems: [TOO_LARGE], stamp };
    return { ...parseLevelFile(folder.read(fileName) ?? new Uint8Array()), stamp };
  } catch (error) {
    return { level: null, problems: [unreadable(error)], stamp: 'unreadable' };
  }
}
