import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { isTextFile, levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { type TextId, t } from '../text/catalogue.ts';

const MIB = 1024 * 1024;
const MAX_UNPACKED_MIB = 64;
const MAX_PACKS = 100;
/** A zip made on a Mac has a hidden twin of every file. */
const MAX_ENTRIES = 3 * MAX_PACK_LEVELS;

const [STORED, DEFLATED] = [0, 8];
/** An entry of the zip's list: how it begins, and where its fields are. */
const ENTRY = { signature: 0x02014b50, flagsAt: 8, checksumAt: 16, bytes: 46 };
const IS_ENCRYPTED = 1;
const UNREADABLE = '\uFFFD';

/** What a zip's own list says of it. */
export interface ZipContents {
  /** The unpacked size of each level, and of each text file beside one, by its path. */
  readonly sizes: ReadonlyMap<string, number>;
  /** The CRC-32 of every file. */
  readonly checksums: ReadonlySet<number>;
  /** The names of text files that belong to no pack, or are too large. */
  readonly skipped: readonly string[];
}

/** Ours, in a player's words, as against the library's complaints about a damaged zip. */
export class Refusal extends Error {}

/** Checks every limit, and unpacks nothing. */
export function readZipContents(zip: Uint8Array): ZipContents {
  const listed: (UnzipFileInfo & { readonly folder: string; readonly fileName: string })[] = [];
  unzipSync(zip, {
    filenameDecoder: decodeZipPath,
    filter: (entry) => {
      const count = listed.push({ ...entry, ...splitZipPath(entry.name) });
      if (count > MAX_ENTRIES) refuse('cause.zip-files', { limit: MAX_ENTRIES });
      return false;
    },
  });

  const levels = listed.filter(({ fileName }) => levelNumberOf(fileName) !== null);
  const folders = new Set(levels.map(({ folder }) => folder));
  const texts = listed.filter(({ fileName }) => levelNumberOf(fileName) === null && isTextFile(fileName));
  const travels = ({ folder, originalSize }: (typeof listed)[number]): boolean =>
    folders.has(folder) && originalSize <= MAX_LEVEL_BYTES;
  const files = [...levels, ...texts.filter(travels)];
  const large = levels.find(({ originalSize }) => originalSize > MAX_LEVEL_BYTES);
  if (large) refuse('cause.zip-level-size', { fileName: large.fileName });
  if (levels.length > MAX_PACK_LEVELS) refuse('cause.zip-levels', { limit: MAX_PACK_LEVELS });
  if (folders.size > MAX_PACKS) refuse('cause.zip-packs', { limit: MAX_PACKS });
  if (files.reduce((sum, { originalSize }) => sum + originalSize, 0) > MAX_UNPACKED_MIB * MIB) {
    refuse('cause.zip-size', { limit: MAX_UNPACKED_MIB });
  }
  if (levels.length === 0) refuse('cause.zip-empty');

  const { checksums, hasPassword } = readEntries(zip, listed.length);
  if (hasPassword) refuse('cause.zip-password');
  if (files.some(({ compression }) => compression !== STORED && compression !== DEFLATED)) {
    refuse('cause.zip-compression');
  }
  const sizes = new Map(files.map(({ name, originalSize }) => [name, originalSize]));
  return { sizes, checksums, skipped: texts.filter((file) => !travels(file)).map(({ fileName }) => fileName) };
}

function refuse(cause: TextId, values?: Record<string, string | number>): never {
  throw new Refusal(t(cause, values));
}

/** fflate neither checks nor tells these fields, so they are read from the list, which ends the zip. */
function readEntries(zip: Uint8Array, count: number): { checksums: Set<number>; hasPassword: boolean } {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const locations: number[] = [];
  for (let at = zip.length - ENTRY.bytes; at >= 0 && locations.length < count; at--) {
    if (view.getUint32(at, true) === ENTRY.signature) locations.push(at);
  }
  return {
    checksums: new Set(locations.map((at) => view.getInt32(at + ENTRY.checksumAt, true))),
    hasPassword: locations.some((at) => view.getUint8(at + ENTRY.flagsAt) & IS_ENCRYPTED),
  };
}

/** macOS writes UTF-8 without saying so. Windows may write any old code page: such a name is only kept apart. */
export function decodeZipPath(bytes: Uint8Array): string {
  const path = strFromU8(bytes);
  if (!path.includes(UNREADABLE)) return path;
  return strFromU8(bytes, true).replace(/\P{ASCII}/gu, (byte) => `${UNREADABLE}${byte.charCodeAt(0)}`);
}

export function splitZipPath(path: string): { folder: string; fileName: string } {
  const parts = path.split(/[/\\]/);
  return { fileName: parts.pop() ?? '', folder: parts.join('/') };
}

/** Empty at the top of the zip, and for a name that cannot be read. */
export function packNameOf(folder: string): string {
  const name = splitZipPath(folder).fileName;
  return name.includes(UNREADABLE) ? '' : name;
}
