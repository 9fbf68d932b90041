// The zip libraries are large, so this module is imported only when a zip is read or made.

import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { zipSync } from 'fflate';
import { t } from '../text/catalogue.ts';
import { caseFolded, numberedName } from './file-names.ts';
import { REPLACEMENT_CHARACTER } from './text-files.ts';
import { MAX_ENTRIES, selectPackFiles, type ZipEntryInfo, ZipRefusal } from './zip-limits.ts';

/** Unpacking a small file is mostly waiting, so several are unpacked together. */
const FILES_AT_ONCE = 32;
const [SLASH, BACKSLASH] = [0x2f, 0x5c];
const [STORED, DEFLATED] = [0, 8];

export interface ZippedFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

interface UnzippedPack {
  /** Empty at the top of the zip, and for a folder whose name is not UTF-8. */
  readonly name: string;
  readonly files: ZippedFile[];
}

export interface UnzippedPacks {
  /** One for each folder that holds levels. */
  readonly packs: readonly UnzippedPack[];
  /** The names of text files that belong to no pack, or are too large. */
  readonly skipped: readonly string[];
  /** Whether a pack or a file has lost its name, because that was not UTF-8. */
  readonly hasLostNames: boolean;
}

interface ListedEntry extends ZipEntryInfo {
  readonly packName: string;
  readonly entry: FileEntry;
}

/** It throws rather than make a zip that `parsePackZip` would refuse. */
export function makePackZip(packName: string, files: readonly ZippedFile[]): Uint8Array {
  selectPackFiles(files.map(({ fileName, bytes }) => ({ folderKey: packName, fileName, unpackedBytes: bytes.length })));
  return zipSync(Object.fromEntries(files.map(({ fileName, bytes }) => [`${packName}/${fileName}`, bytes])));
}

export async function parsePackZip(zip: Uint8Array): Promise<UnzippedPacks | { readonly failure: string }> {
  try {
    const listed = await listFiles(zip);
    const { files, skipped } = selectPackFiles(listed);
    const wanted = new Set(files);
    for (const file of listed) if (!wanted.has(file)) await checkHeader(file.entry);
    const packs = new Map<string, UnzippedPack>();
    for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
      const batch = files.slice(start, start + FILES_AT_ONCE);
      for (const { folderKey, packName, fileName, bytes } of await Promise.all(batch.map(unpack))) {
        const pack = packs.get(folderKey) ?? { name: isGarbled(packName) ? '' : packName, files: [] };
        pack.files.push({ fileName: isGarbled(fileName) ? nameForNotes(pack) : fileName, bytes });
        packs.set(folderKey, pack);
      }
    }
    return {
      packs: [...packs.values()],
      skipped: skipped.map(({ fileName }) => (isGarbled(fileName) ? fileName.replace(/[^ -~]+/g, '?') : fileName)),
      hasLostNames: files.some(({ packName, fileName }) => isGarbled(packName + fileName)),
    };
  } catch (error) {
    return { failure: error instanceof ZipRefusal ? error.message : t('cause.zip-damaged') };
  }
}

function isGarbled(name: string): boolean {
  return name.includes(REPLACEMENT_CHARACTER);
}

/** A level's name is plain ASCII, so only another text file can need one. */
function nameForNotes({ files }: UnzippedPack): string {
  const stems = files.map(({ fileName }) => caseFolded(fileName.replace(/\.\w+$/, '')));
  return `${numberedName('Notes', new Set(stems))}.txt`;
}

async function listFiles(zip: Uint8Array): Promise<ListedEntry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    checkLocalFilename: true,
    // macOS writes UTF-8 without saying so, and no other encoding is guessed.
    filenameEncoding: 'utf-8',
    // A path in the zip is never used as a path on the disk.
    filenameValidation: 'tolerant',
  });
  const listed: ListedEntry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (!entry.directory) listed.push(describe(entry));
    else if (entry.uncompressedSize > 0) throw new RangeError('A file is listed as a folder.');
    if (listed.length > MAX_ENTRIES) break;
  }
  if (reader.warnings?.some(({ reason }) => reason === WARNING_TRAILING_CENTRAL_DIRECTORY_DATA)) {
    throw new RangeError('The zip lists more files than it counts.');
  }
  return listed;
}

function describe(entry: FileEntry): ListedEntry {
  const [fileName = '', folderName = ''] = entry.filename.split(/[/\\]/).reverse();
  // Two folders whose names are not UTF-8 can decode to the same text, so they are told apart by their bytes.
  const path = entry.rawFilename.map((byte) => (byte === BACKSLASH ? SLASH : byte));
  return {
    entry,
    fileName,
    folderKey: path.subarray(0, path.lastIndexOf(SLASH) + 1).join(),
    packName: folderName,
    unpackedBytes: entry.uncompressedSize,
  };
}

/** The library checks the file's size and CRC-32 against what the zip declares. */
async function unpack(file: ListedEntry): Promise<ListedEntry & ZippedFile> {
  const { entry } = file;
  if (entry.encrypted) throw new ZipRefusal('cause.zip-password');
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new ZipRefusal('cause.zip-compression');
  return { ...file, bytes: await entry.getData(new Uint8ArrayWriter()) };
}

/** A file that is passed over may be a level whose listed name is damaged. Its own header would then disagree. */
async function checkHeader(entry: FileEntry): Promise<void> {
  await entry.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true, passThrough: true });
}
