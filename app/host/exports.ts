import { isTextFile, levelNumberOf } from '../game/formats/pack-order.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { OPENED_ID } from '../game/pack.ts';
import { safeName } from '../storage/file-names.ts';
import type { Folder } from '../storage/folder.ts';
import { folderHolding } from '../storage/level-edits.ts';
import type { Library } from '../storage/library.ts';
import type { ZippedFile } from '../storage/pack-zip.ts';
import { makeShareCode } from '../storage/share-code.ts';
import { decodeText } from '../storage/text-files.ts';
import { t } from '../text/catalogue.ts';
import type { Failure } from './bridge.ts';
import { MAX_OPENED_BYTES } from './opened-file.ts';
import { attempt, type Transact, transactOnDisk, transactRead } from './transact.ts';

/** A zip of the pack's levels, its pack.txt and its read-mes, byte for byte. It refuses one that could not be imported. */
export function exportPack(
  library: Library,
  packId: string,
  transact: Transact = transactOnDisk,
): Promise<{ fileName: string; bytes: Uint8Array } | Failure> {
  return attempt('pack.not-exported', {}, async () => {
    const { name, files } = await transactRead(transact, () => readPackFiles(library, packId));
    const { makePackZip } = await import('../storage/pack-zip.ts');
    const bytes = makePackZip(name, files);
    if (bytes.length > MAX_OPENED_BYTES) throw new RangeError(t('cause.zip-too-large'));
    return { fileName: `${name}.zip`, bytes };
  });
}

/** A code of the same files as the zip has. */
export function sharePack(
  library: Library,
  packId: string,
  transact: Transact,
): Promise<{ readonly code: string } | Failure> {
  return attempt('share.not-shared', {}, async () => {
    const { name, files } = await transactRead(transact, () => readPackFiles(library, packId));
    return makeShareCode({
      kind: 'pack',
      name,
      files: files.map(({ fileName, bytes }) => [fileName, decodeText(bytes).text]),
    });
  });
}

function readPackFiles(library: Library, packId: string): { name: string; files: ZippedFile[] } {
  const { pack, location } = library.open(packId);
  if (!pack.files.some(({ number }) => number !== null)) {
    throw new RangeError(t(pack.problem ? 'cause.pack-unreadable' : 'cause.no-levels'));
  }
  const sources = new Map<string, Folder>();
  for (const folder of [location.shipped, location.own]) {
    if (!folder || packId === OPENED_ID) continue;
    for (const name of folder.fileNames())
      if (levelNumberOf(name) === null && isTextFile(name)) sources.set(name, folder);
  }
  for (const file of pack.files) sources.set(file.fileName, folderHolding(location, file));

  const files = [...sources].flatMap(([fileName, folder]) => {
    if ((folder.info(fileName)?.size ?? 0) > MAX_LEVEL_BYTES) {
      throw new RangeError(t('cause.file-too-large', { fileName }));
    }
    const bytes = folder.read(fileName);
    return bytes ? [{ fileName, bytes }] : [];
  });
  return { name: safeName(pack.name), files };
}
