import crc32 from 'crc-32';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { t } from '../text/catalogue.ts';
import { decodeZipPath, packNameOf, Refusal, readZipContents, splitZipPath, type ZipContents } from './zip-contents.ts';

/** Unpacked a little at a time, since a zip can lie about its sizes. */
const CHUNK_BYTES = 4096;

export interface ZippedFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

export interface UnzippedPacks {
  /** One for each folder that holds levels. The name is empty where the zip gives none that can be read. */
  readonly packs: readonly { readonly name: string; readonly files: readonly ZippedFile[] }[];
  /** The names of text files that belong to no pack, or are too large. */
  readonly skipped: readonly string[];
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function makePackZip(packName: string, files: readonly ZippedFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ fileName, bytes }) => [`${packName}/${fileName}`, bytes])));
}

export function parsePackZip(zip: Uint8Array): UnzippedPacks | { readonly failure: string } {
  try {
    const contents = readZipContents(zip);
    const packs = [...unpack(zip, contents)].map(([folder, files]) => ({ name: packNameOf(folder), files }));
    return { packs, skipped: contents.skipped };
  } catch (error) {
    return { failure: error instanceof Refusal ? error.message : t('cause.zip-damaged') };
  }
}

function unpack(zip: Uint8Array, { sizes, checksums }: ZipContents): Map<string, ZippedFile[]> {
  const packs = new Map<string, ZippedFile[]>();
  const awaited = new Set(sizes.keys());
  const unzip = new Unzip((entry) => {
    const { folder, fileName } = splitZipPath(entry.name);
    if (levelNumberOf(fileName) === null && !awaited.has(entry.name)) return;
    if (!awaited.has(entry.name)) throw new RangeError('A level is not on the list.');
    const bytes = new Uint8Array(sizes.get(entry.name) ?? 0);
    let filled = 0;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // Throws if there is more than was declared.
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (!isLast) return;
      if (!checksums.has(crc32.buf(bytes))) throw new RangeError('A level is not as it was packed.');
      const files = packs.get(folder) ?? [];
      files.push({ fileName, bytes });
      packs.set(folder, files);
      awaited.delete(entry.name);
    };
    entry.start();
  });
  unzip.filenameDecoder = decodeZipPath;
  unzip.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += CHUNK_BYTES) {
    unzip.push(zip.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= zip.length);
  }
  if (awaited.size > 0) throw new RangeError('A listed file is missing.');
  return packs;
}
