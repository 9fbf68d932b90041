import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { filetypemime } from 'magic-bytes.js';
import { MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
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
import { isArcadeFile, openArcadeFile } from './arcade-files.ts';
import { openBackup } from './backups.ts';
import { MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from './opened-file.ts';
import { openShareCode } from './share-codes.ts';
import { guestShelf, ownShelf, type Shelf } from './shelves.ts';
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

/** Takes in a file from outside. It only ever adds files, and only inside the player's folder. */
export function importFile(
  library: Library,
  fileName: string,
  bytes: Uint8Array,
  transact: Transact = transactOnDisk,
): Promise<OpenedFile> {
  return openFile(ownShelf(library), fileName, bytes, transact);
}

/** As `importFile`, but a level or a pack waits in memory for the player to keep it. */
export function receiveFile(
  library: Library,
  fileName: string,
  bytes: Uint8Array,
  transact: Transact = transactOnDisk,
): Promise<OpenedFile> {
  return openFile(guestShelf(library), fileName, bytes, transact);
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
