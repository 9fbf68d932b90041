import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isTextFile, levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { describeProblem, type Problem } from '../game/formats/problem.ts';
import { isReplayText, REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { levelTextsIn } from '../game/formats/several-levels.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { OPENED_ID } from '../game/pack.ts';
import { BACKUP_EXTENSION, isBackup } from '../storage/backup-file.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { safeName, withDistinctNames } from '../storage/file-names.ts';
import type { Folder } from '../storage/folder.ts';
import { parseLevelFile } from '../storage/level-bytes.ts';
import { folderHolding, importLevel } from '../storage/level-edits.ts';
import type { Library } from '../storage/library.ts';
import { isZip, makePackZip, parsePackZip } from '../storage/pack-zip.ts';
import { parseReplayFile } from '../storage/replay-bytes.ts';
import { encodeText } from '../storage/text-files.ts';
import { readZipContents } from '../storage/zip-contents.ts';
import { t } from '../text/catalogue.ts';
import { isArcadeFile, openArcadeFile } from './arcade-files.ts';
import { openBackup } from './backups.ts';
import type { Failure } from './bridge.ts';
import { MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from './opened-file.ts';
import type { Services } from './shared-handlers.ts';
import { attempt, transactRead } from './transact.ts';

const MOST_NAMES_TOLD = 5;

export function kindOfFile(fileName: string, bytes: Uint8Array): 'level' | 'zip' | 'replay' | 'backup' | 'arcade' {
  const extension = fileName.split('.').at(-1)?.toLowerCase() ?? '';
  if (extension === BACKUP_EXTENSION || isBackup(bytes)) return 'backup';
  if (extension === REPLAY_EXTENSION || isReplayText(legacyHookDecode(bytes.subarray(0, 64)))) return 'replay';
  // An office document is a zip too, but whoever opens one meant it as a level.
  if (extension === 'zip' || (isZip(bytes) && !/^(docx|xlsx|od[ts]|pages|txt)$/.test(extension))) return 'zip';
  return isArcadeFile(fileName, legacyHookDecode(bytes.subarray(0, MAX_LEVEL_BYTES))) ? 'arcade' : 'level';
}

/** Takes in a file from outside. It only ever adds files, and only inside the player's folder. */
export function importFile(library: Library, fileName: string, bytes: Uint8Array): OpenedFile {
  if (bytes.length > MAX_OPENED_BYTES) return tooLargeToOpen(fileName);
  const refused = (problems: readonly Problem[]): OpenedFile => ({
    notices: problems.map((each) => describeProblem(fileName, each)),
  });
  try {
    const kind = kindOfFile(fileName, bytes);
    if (kind === 'backup') return openBackup(fileName, bytes);
    if (kind === 'zip') return importPacks(library, fileName, bytes);
    if (kind === 'arcade') return openArcadeFile(fileName, legacyHookDecode(bytes));
    if (kind === 'replay') {
      const read = parseReplayFile(bytes);
      return 'problem' in read ? refused([read.problem]) : { replay: read.replay, notices: [] };
    }
    const { level, problems } = parseLevelFile(bytes);
    if (problems.some(({ code }) => code === 'several-levels')) {
      const packId = importLevels(library, fileName, legacyHookDecode(bytes));
      return { packId, ...refused(problems.filter(({ code }) => code === 'not-utf-8')) };
    }
    return level ? { level: importLevel(library, bytes), notices: [] } : refused(problems);
  } catch (error) {
    return notImported(fileName, error);
  }
}

export function notImported(fileName: string, error: unknown): OpenedFile {
  return { notices: [t('file.not-imported', { fileName, cause: explainFileError(error) })] };
}

function importLevels(library: Library, fileName: string, text: string): string {
  const files = new Map<string, Uint8Array>();
  for (const level of levelTextsIn(text)) {
    if (files.size === MAX_PACK_LEVELS) throw new RangeError(t('cause.too-many-in-file'));
    files.set(`level${files.size + 1}.txt`, encodeText(level));
  }
  return library.addPack(fileName.replace(/(\.\w{1,4})+$/, ''), files);
}

function importPacks(library: Library, zipName: string, bytes: Uint8Array): OpenedFile {
  const unzipped = parsePackZip(bytes);
  if ('failure' in unzipped)
    return { notices: [t('zip.not-unpacked', { fileName: zipName, cause: unzipped.failure })] };

  const packIds = unzipped.packs.map(({ name, files }) =>
    library.addPack(
      name || zipName.replace(/\.zip$/i, ''),
      withDistinctNames(files.map(({ fileName, bytes }) => [fileName, bytes])),
    ),
  );
  const { skipped } = unzipped;
  const values = {
    names: skipped.slice(0, MOST_NAMES_TOLD).join(', '),
    more: Math.max(skipped.length - MOST_NAMES_TOLD, 0),
  };
  const leftOut = t('zip.left-out', values);
  return { packId: packIds[0], notices: skipped.length > 0 ? [leftOut] : [] };
}

/** The pack's levels, its pack.txt and its read-mes, byte for byte. It refuses a zip that nobody could bring in. */
export function exportPack(library: Library, packId: string): { fileName: string; bytes: Uint8Array } {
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
  const name = safeName(pack.name);
  const bytes = makePackZip(name, files);
  readZipContents(bytes);
  if (bytes.length > MAX_OPENED_BYTES) throw new RangeError(t('cause.zip-too-large'));
  return { fileName: `${name}.zip`, bytes };
}

export function zipOf(
  { library, transact }: Pick<Services, 'library' | 'transact'>,
  packId: string,
): Promise<ReturnType<typeof exportPack> | Failure> {
  return attempt('pack.not-exported', {}, () => transactRead(transact, () => exportPack(library, packId)));
}
