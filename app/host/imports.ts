import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { filetypemime } from 'magic-bytes.js';
import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { isPackFile, PACK_FILE } from '../game/formats/pack-text.ts';
import { describeProblem, type Problem } from '../game/formats/problem.ts';
import { isReplayText, REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { levelTextsIn } from '../game/formats/several-levels.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { BACKUP_EXTENSION, isBackup } from '../storage/backup-file.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { withDistinctNames } from '../storage/file-names.ts';
import { parseLevelFile } from '../storage/level-bytes.ts';
import type { Library } from '../storage/library.ts';
import type { UnzippedPacks } from '../storage/pack-zip.ts';
import { parseReplayFile } from '../storage/replay-bytes.ts';
import { holdsShareCode } from '../storage/share-code.ts';
import { encodeText } from '../storage/text-files.ts';
import { t } from '../text/catalogue.ts';
import { storedName } from '../text/default-names.ts';
import { isArcadeFile, openArcadeFile } from './arcade-files.ts';
import { openBackup } from './backups.ts';
import { type ArrivedFile, hasContent, MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from './opened-file.ts';
import { openShareCode } from './share-codes.ts';
import { type ArrivedPack, Shelf } from './shelves.ts';
import { type Transact, transactOnDisk } from './transact.ts';

const MOST_NAMES_TOLD = 5;

type FileKind = 'level' | 'code' | 'zip' | 'replay' | 'backup' | 'arcade';

export function kindOfFile(fileName: string, bytes: Uint8Array): FileKind {
  const extension = fileName.split('.').at(-1)?.toLowerCase() ?? '';
  if (extension === BACKUP_EXTENSION || isBackup(bytes)) return 'backup';
  if (isReplayText(legacyHookDecode(bytes.subarray(0, 64)))) return 'replay';
  const isZip = filetypemime(bytes).includes('application/zip');
  // An office document is a zip too, but whoever opens one meant it as a level.
  if (extension === 'zip' || (isZip && !/^(docx|xlsx|od[ts]|pages|txt)$/.test(extension))) return 'zip';
  const text = legacyHookDecode(bytes.subarray(0, MAX_LEVEL_BYTES));
  // A challenge is saved with a replay's extension, which the system already opens with the game.
  if (holdsShareCode(text)) return 'code';
  if (extension === REPLAY_EXTENSION) return 'replay';
  return isArcadeFile(fileName, text) ? 'arcade' : 'level';
}

/** Takes in a file from outside. A level or a pack waits in memory for the player to keep it. */
export async function receiveFile(
  library: Library,
  fileName: string,
  bytes: Uint8Array,
  transact: Transact = transactOnDisk,
): Promise<OpenedFile> {
  const [opened] = await receiveFiles(library, [{ fileName, bytes }], transact);
  return opened as OpenedFile;
}

/**
 * Takes in files that came together, and says what came of each. Single levels among them make one pack, which is then
 * the first of the results.
 */
export async function receiveFiles(
  library: Library,
  files: readonly ArrivedFile[],
  transact: Transact = transactOnDisk,
): Promise<OpenedFile[]> {
  const shelf = new Shelf(library);
  const packFile = files.find(({ fileName }) => isPackFile(fileName));
  const opened: OpenedFile[] = [];
  const levelNames: string[] = [];
  const open = async ({ fileName, bytes }: ArrivedFile): Promise<void> => {
    const result = await openFile(shelf, fileName, bytes, transact);
    opened.push(result);
    if (result.level) levelNames.push(fileName);
  };
  for (const file of files) if (file !== packFile) await open(file);

  // A level by itself is listed nowhere, so it would be out of reach if anything else were shown.
  if (levelNames.length > 0 && opened.filter(hasContent).length > 1) {
    const pack = packOfLevels(levelNames, shelf.levels, packFile);
    opened.unshift({ packId: await transact(() => shelf.addPacks([pack])), notices: [] });
  } else if (packFile) await open(packFile);
  const others = shelf.packIds.size > 1 ? [t('share.other-packs')] : [];
  return opened.map((each, index) => (index === 0 ? { ...each, notices: [...each.notices, ...others] } : each));
}

/** Levels keep their numbers if each has one of its own, since a pack.txt may name them. */
function packOfLevels(names: readonly string[], levels: readonly Uint8Array[], packFile?: ArrivedFile): ArrivedPack {
  const numbers = names.map(levelNumberOf);
  const isNumbered = !numbers.includes(null) && new Set(numbers).size === numbers.length;
  const files = new Map(levels.map((bytes, index) => [`level${isNumbered ? numbers[index] : index + 1}.txt`, bytes]));
  if (packFile) files.set(PACK_FILE, packFile.bytes);
  return { name: storedName('share.dropped'), files };
}

async function openFile(shelf: Shelf, fileName: string, bytes: Uint8Array, transact: Transact): Promise<OpenedFile> {
  if (bytes.length > MAX_OPENED_BYTES) return tooLargeToOpen(fileName);
  try {
    switch (kindOfFile(fileName, bytes)) {
      case 'backup':
        return await openBackup(fileName, bytes);
      case 'arcade':
        return openArcadeFile(fileName, legacyHookDecode(bytes));
      case 'replay': {
        const read = parseReplayFile(bytes);
        return 'problem' in read ? withProblems(fileName, [read.problem]) : { replay: read.replay, notices: [] };
      }
      case 'code':
        return await transact(() => openShareCode(shelf, legacyHookDecode(bytes)));
      case 'level':
        return await transact(() => importLevelFile(shelf, fileName, bytes));
      case 'zip': {
        // It is unpacked first, because a browser ends a transaction that waits for anything else.
        const { parsePackZip } = await import('../storage/pack-zip.ts');
        const unzipped = await parsePackZip(bytes);
        if ('failure' in unzipped) return { notices: [t('zip.not-unpacked', { fileName, cause: unzipped.failure })] };
        return await transact(() => importPacks(shelf, fileName, unzipped));
      }
    }
  } catch (error) {
    return { notices: [t('file.not-imported', { fileName, cause: explainFileError(error) })] };
  }
}

function withProblems(fileName: string, problems: readonly Problem[]): OpenedFile {
  return { notices: problems.map((each) => describeProblem(fileName, each)) };
}

function importLevelFile(shelf: Shelf, fileName: string, bytes: Uint8Array): OpenedFile {
  const { level, problems } = parseLevelFile(bytes);
  if (problems.some(({ code }) => code === 'several-levels')) {
    const packId = importLevels(shelf, fileName, legacyHookDecode(bytes));
    const aboutAll = problems.filter(({ code }) => code === 'not-utf-8' || code === 'ambiguous-heading');
    return { packId, ...withProblems(fileName, aboutAll) };
  }
  return level ? { level: shelf.addLevel(bytes), notices: [] } : withProblems(fileName, problems);
}

function importLevels(shelf: Shelf, fileName: string, text: string): string | undefined {
  const files = new Map<string, Uint8Array>();
  for (const level of levelTextsIn(text)) {
    if (files.size === MAX_PACK_LEVELS) throw new RangeError(t('cause.too-many-in-file'));
    files.set(`level${files.size + 1}.txt`, encodeText(level));
  }
  return shelf.addPacks([{ name: fileName.replace(/(\.\w{1,4})+$/, ''), files }]);
}

function importPacks(shelf: Shelf, zipName: string, unzipped: UnzippedPacks): OpenedFile {
  const packId = shelf.addPacks(
    unzipped.packs.map(({ name, files }) => ({
      name: name || zipName.replace(/\.zip$/i, ''),
      files: withDistinctNames(files.map(({ fileName, bytes }) => [fileName, bytes])),
    })),
  );
  const { skipped } = unzipped;
  const values = {
    names: skipped.slice(0, MOST_NAMES_TOLD).join(', '),
    more: Math.max(skipped.length - MOST_NAMES_TOLD, 0),
  };
  const leftOut = skipped.length > 0 ? [t('zip.left-out', values)] : [];
  return { packId, notices: unzipped.hasLostNames ? [...leftOut, t('zip.names-lost')] : leftOut };
}
