import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { describeProblem } from '../game/formats/problem.ts';
import { isReplayText, REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { nextFileName } from '../game/pack.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { parseLevelFile } from '../storage/level-bytes.ts';
import { freeFileName, freePackName } from '../storage/level-edits.ts';
import { type Library, packIdOf } from '../storage/library.ts';
import { isZip, makePackZip, parsePackZip, type ZippedLevel } from '../storage/pack-zip.ts';
import { parseReplayFile } from '../storage/replay-bytes.ts';
import { MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from './opened-file.ts';

const IMPORTED_PACK_ID = packIdOf('Imported');

export function kindOf(fileName: string, bytes: Uint8Array): 'level' | 'zip' | 'replay' {
  const extension = fileName.split('.').at(-1)?.toLowerCase() ?? '';
  if (extension === REPLAY_EXTENSION || isReplayText(legacyHookDecode(bytes.subarray(0, 64)))) return 'replay';
  // An office document is a zip too, but whoever opens one meant it as a level.
  return extension === 'zip' || (isZip(bytes) && !/^(docx|xlsx|od[ts]|pages|txt)$/.test(extension)) ? 'zip' : 'level';
}

/** Takes in a file from outside. It only ever adds files, and only inside the player's folder. */
export function importFile(library: Library, fileName: string, bytes: Uint8Array): OpenedFile {
  if (bytes.length > MAX_OPENED_BYTES) return tooLargeToOpen(fileName);
  try {
    const kind = kindOf(fileName, bytes);
    if (kind !== 'replay') return (kind === 'zip' ? importPacks : importLevel)(library, fileName, bytes);
    const read = parseReplayFile(bytes);
    return 'problem' in read
      ? { notices: [describeProblem(fileName, read.problem)] }
      : { replay: read.replay, notices: [] };
  } catch (error) {
    return { notices: [`${fileName} could not be brought in: ${explainFileError(error)}.`] };
  }
}

function importLevel(library: Library, name: string, bytes: Uint8Array): OpenedFile {
  const { level, problems } = parseLevelFile(bytes);
  if (!level) return { notices: problems.map((problem) => describeProblem(name, problem)) };
  const pack = library.readPack(IMPORTED_PACK_ID);
  const twin = pack.files.find((file) => JSON.stringify(file.level) === JSON.stringify(level));
  const folder = library.folderOf(pack.id);
  const fileName = twin?.fileName ?? freeFileName(folder, nextFileName(pack));
  if (!twin) folder.write(fileName, bytes);
  return { level: { packId: pack.id, fileName }, notices: [] };
}

function importPacks(library: Library, zipName: string, bytes: Uint8Array): OpenedFile {
  const unzipped = parsePackZip(bytes);
  if ('failure' in unzipped) return { notices: [`${zipName} was not unpacked: ${unzipped.failure}.`] };

  const packIds = unzipped.packs.map(({ name, levels }) => {
    const folderName = freePackName(library, name || zipName.replace(/\.zip$/i, ''));
    library.own.addFolder(folderName, withDistinctNames(levels));
    return packIdOf(folderName);
  });
  const { skipped } = unzipped;
  const leftOut = `Left out, since they are not named like level7.txt: ${skipped.slice(0, 5).join(', ')}`;
  return { packId: packIds[0], notices: skipped.length > 0 ? [`${leftOut}${skipped.length > 5 ? '…' : '.'}`] : [] };
}

/** A zip can hold names that a folder on Windows or macOS cannot tell apart. */
function withDistinctNames(levels: readonly ZippedLevel[]): Map<string, Uint8Array> {
  const [files, taken] = [new Map<string, Uint8Array>(), new Set<string>()];
  for (let { fileName, bytes } of levels) {
    while (taken.has(fileName.toLowerCase())) fileName += '.txt';
    taken.add(fileName.toLowerCase());
    files.set(fileName, bytes);
  }
  return files;
}

/** The pack's level files, byte for byte. */
export function exportPack(library: Library, packId: string): { fileName: string; bytes: Uint8Array } {
  const { name, files, problem } = library.readPack(packId);
  const levels = files.flatMap(({ fileName, number }) => {
    if (number === null) return [];
    const folder = library.sourceOf(packId, fileName);
    if ((folder.info(fileName)?.size ?? 0) > MAX_LEVEL_BYTES) {
      throw new RangeError(`${fileName} is over 1 MiB, the limit for a level`);
    }
    const bytes = folder.read(fileName);
    return bytes ? [{ fileName, bytes }] : [];
  });
  if (levels.length === 0) throw new RangeError(problem ? 'its folder cannot be read' : 'it has no levels yet');
  return { fileName: `${name}.zip`, bytes: makePackZip(name, levels) };
}
