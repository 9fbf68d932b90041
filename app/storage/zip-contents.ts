import { strFromU8, unzipSync } from 'fflate';
import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';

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
  /** Each level's unpacked size, by its path. */
  readonly sizes: ReadonlyMap<string, number>;
  /** The CRC-32 of every file. */
  readonly checksums: ReadonlySet<number>;
  /** The names of text files that are not named as levels. */
  readonly skipped: readonly string[];
}

/** Ours, in a player's words, as against the library's complaints about a damaged zip. */
export class Refusal extends Error {}

/** Checks every limit, and unpacks nothing. */
export function readZipContents(zip: Uint8Array): ZipContents {
  const [sizes, folders] = [new Map<string, number>(), new Set<string>()];
  const skipped: string[] = [];
  let [entries, totalBytes, isUnusual] = [0, 0, false];
  unzipSync(zip, {
    filenameDecoder: decodeZipPath,
    filter: ({ name, originalSize, compression }) => {
      if (++entries > MAX_ENTRIES) throw new Refusal(`it holds over ${MAX_ENTRIES} files, the limit`);
      const { folder, fileName } = splitZipPath(name);
      if (levelNumberOf(fileName) === null) {
        if (/^[^.].*\.txt$/is.test(fileName)) skipped.push(fileName);
        return false;
      }
      sizes.set(name, originalSize);
      folders.add(folder);
      totalBytes += originalSize;
      isUnusual ||= compression !== STORED && compression !== DEFLATED;
      if (originalSize > MAX_LEVEL_BYTES) throw new Refusal(`${fileName} in it is over 1 MiB, the limit for a level`);
      if (sizes.size > MAX_PACK_LEVELS) throw new Refusal(`it holds over ${MAX_PACK_LEVELS} levels, the limit`);
      if (folders.size > MAX_PACKS) throw new Refusal(`it holds over ${MAX_PACKS} packs, the limit`);
      if (totalBytes > MAX_UNPACKED_MIB * MIB)
        throw new Refusal(`it unpacks to over ${MAX_UNPACKED_MIB} MiB, the limit`);
      return false;
    },
  });
  if (sizes.size === 0) throw new Refusal('it holds no levels; they are named level1.txt, level2.txt and so on');
  const { checksums, hasPassword } = readEntries(zip, entries);
  const remedy = 'unpack it yourself into your levels folder';
  if (hasPassword) throw new Refusal(`it is locked with a password; ${remedy}`);
  if (isUnusual) throw new Refusal(`it uses an unusual kind of compression; ${remedy}`);
  return { sizes, checksums, skipped };
}

/** fflate neither checks nor tells these fields, so they are read from the list, which ends the zip. */
function readEntries(zip: Uint8Array, count: number): { checksums: Set<number>; hasPassword: boolean } {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const places: number[] = [];
  for (let at = zip.length - ENTRY.bytes; at >= 0 && places.length < count; at--) {
    if (view.getUint32(at, true) === ENTRY.signature) places.push(at);
  }
  return {
    checksums: new Set(places.map((at) => view.getInt32(at + ENTRY.checksumAt, true))),
    hasPassword: places.some((at) => view.getUint8(at + ENTRY.flagsAt) & IS_ENCRYPTED),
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
