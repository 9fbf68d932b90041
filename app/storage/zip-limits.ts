import { isTextFile, levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { type TextId, t } from '../text/catalogue.ts';

const MIB = 1024 * 1024;
const MAX_UNPACKED_MIB = 64;
const MAX_PACKS = 100;
/** A zip made on a Mac has a hidden companion for every file. */
export const MAX_ENTRIES = 3 * MAX_PACK_LEVELS;

/** A file as the zip's central directory lists it. */
export interface ZipEntryInfo {
  /** The same for all the files of one folder. */
  readonly folderKey: string;
  readonly fileName: string;
  readonly unpackedBytes: number;
}

/** Its message is for the player, unlike those of the zip library's errors. */
export class ZipRefusal extends Error {
  constructor(cause: TextId, values?: Record<string, string | number>) {
    super(t(cause, values));
  }
}

/** Picks the levels and the text files beside them. It throws if they are past a limit, before anything is unpacked. */
export function selectPackFiles<File extends ZipEntryInfo>(
  listed: readonly File[],
): { files: File[]; skipped: File[] } {
  if (listed.length > MAX_ENTRIES) throw new ZipRefusal('cause.zip-files', { limit: MAX_ENTRIES });
  const levels = listed.filter(({ fileName }) => levelNumberOf(fileName) !== null);
  const packFolders = new Set(levels.map(({ folderKey }) => folderKey));
  const texts = listed.filter(({ fileName }) => levelNumberOf(fileName) === null && isTextFile(fileName));
  const joinsAPack = (text: File): boolean => packFolders.has(text.folderKey) && text.unpackedBytes <= MAX_LEVEL_BYTES;
  const files = [...levels, ...texts.filter(joinsAPack)];

  const large = levels.find(({ unpackedBytes }) => unpackedBytes > MAX_LEVEL_BYTES);
  if (large) throw new ZipRefusal('cause.zip-level-size', { fileName: large.fileName });
  if (levels.length > MAX_PACK_LEVELS) throw new ZipRefusal('cause.zip-levels', { limit: MAX_PACK_LEVELS });
  if (packFolders.size > MAX_PACKS) throw new ZipRefusal('cause.zip-packs', { limit: MAX_PACKS });
  if (files.reduce((sum, { unpackedBytes }) => sum + unpackedBytes, 0) > MAX_UNPACKED_MIB * MIB) {
    throw new ZipRefusal('cause.zip-size', { limit: MAX_UNPACKED_MIB });
  }
  if (levels.length === 0) throw new ZipRefusal('cause.zip-empty');
  return { files, skipped: texts.filter((text) => !joinsAPack(text)) };
}
