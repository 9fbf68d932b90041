import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';

const MIB = 1024 * 1024;
const MAX_UNPACKED_MIB = 64;
const MAX_PACKS = 100;
/** A zip made on a Mac has a hidden twin of every file. */
const MAX_ENTRIES = 3 * MAX_PACK_LEVELS;
/** Unpacked a little at a time, since a zip can lie about its sizes. */
const CHUNK_BYTES = 4096;

export interface ZippedLevel {
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

export interface UnzippedPacks {
  /** By the path of the folder that held them, which is empty at the top. */
  readonly packs: ReadonlyMap<string, readonly ZippedLevel[]>;
  /** The names of text files that are not named as levels. */
  readonly skipped: readonly string[];
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function makePackZip(packName: string, levels: readonly ZippedLevel[]): Uint8Array {
  return zipSync(Object.fromEntries(levels.map(({ fileName, bytes }) => [`${packName}/${fileName}`, bytes])));
}

/** Ours, as against the library's complaints about a damaged zip. */
class Refusal extends Error {}

export function parsePackZip(zip: Uint8Array): UnzippedPacks | { readonly failure: string } {
  try {
    const { sizes, skipped } = readContents(zip);
    return { packs: unpack(zip, sizes), skipped };
  } catch (error) {
    return { failure: error instanceof Refusal ? error.message : 'it is damaged, cut off or locked; get a fresh copy' };
  }
}

function splitPath(path: string): { folder: string; fileName: string } {
  const parts = path.split(/[/\\]/);
  return { fileName: parts.pop() ?? '', folder: parts.join('/') };
}

/** Checks every limit against the zip's own list, and unpacks nothing. */
function readContents(zip: Uint8Array): { sizes: Map<string, number>; skipped: string[] } {
  const [sizes, folders] = [new Map<string, number>(), new Set<string>()];
  const skipped: string[] = [];
  let [entries, totalBytes] = [0, 0];
  unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (++entries > MAX_ENTRIES) throw new Refusal(`it holds over ${MAX_ENTRIES} files, the limit`);
      const { folder, fileName } = splitPath(name);
      if (levelNumberOf(fileName) === null) {
        if (/^[^.].*\.txt$/is.test(fileName)) skipped.push(fileName);
        return false;
      }
      sizes.set(name, originalSize);
      folders.add(folder);
      totalBytes += originalSize;
      if (originalSize > MAX_LEVEL_BYTES) throw new Refusal(`${fileName} in it is over 1 MiB, the limit for a level`);
      if (sizes.size > MAX_PACK_LEVELS) throw new Refusal(`it holds over ${MAX_PACK_LEVELS} levels, the limit`);
      if (folders.size > MAX_PACKS) throw new Refusal(`it holds over ${MAX_PACKS} packs, the limit`);
      if (totalBytes > MAX_UNPACKED_MIB * MIB)
        throw new Refusal(`it unpacks to over ${MAX_UNPACKED_MIB} MiB, the limit`);
      return false;
    },
  });
  if (sizes.size === 0) throw new Refusal('it holds no levels; they are named level1.txt, level2.txt and so on');
  return { sizes, skipped };
}

function unpack(zip: Uint8Array, sizes: Map<string, number>): Map<string, ZippedLevel[]> {
  const packs = new Map<string, ZippedLevel[]>();
  const unzip = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined) return;
    const bytes = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // Throws if there is more than was declared.
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (!isLast || filled < size) return;
      const { folder, fileName } = splitPath(entry.name);
      const levels = packs.get(folder) ?? [];
      levels.push({ fileName, bytes });
      packs.set(folder, levels);
      sizes.delete(entry.name);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += CHUNK_BYTES) {
    unzip.push(zip.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= zip.length);
  }
  if (sizes.size > 0) throw new RangeError('A listed file is missing.');
  return packs;
}
