import { BACKUP_EXTENSION, type BackedUpPack, makeBackup, readBackup } from '../storage/backup-file.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { readableName } from '../storage/file-names.ts';
import type { Library } from '../storage/library.ts';
import { isLevelPath } from '../storage/missing-files.ts';
import { type LeftOut, type LeftOutReason, listLevelsFolder, readListedFile } from '../storage/pack-listing.ts';
import { type TextId, t } from '../text/catalogue.ts';
import type { Failure } from './bridge.ts';
import type { OpenedFile } from './opened-file.ts';
import type { Services } from './shared-handlers.ts';
import { runInSlices } from './time-slices.ts';
import { attempt, transactRead } from './transact.ts';

const LEFT_OUT: Readonly<Record<LeftOutReason, TextId>> = {
  unreadable: 'backup.left-out-unreadable',
  'too-large': 'backup.left-out-too-large',
  'other-kind': 'backup.left-out-other-kind',
};

interface BackupFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
  /** What has been left out of it. */
  readonly notices: readonly string[];
}

export function backUp({ library, profile, transact }: Services): Promise<BackupFile | Failure> {
  return attempt('backup.not-made', {}, () =>
    transactRead(transact, () => {
      const { packs, leftOut } = gatherPacks(library);
      const loaded = profile.load();
      const now = new Date();
      const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0'));
      return {
        fileName: `ricky-${day.join('-')}.${BACKUP_EXTENSION}`,
        bytes: makeBackup({ profile: loaded.profile, packs }),
        notices: [...loaded.notices, ...describeLeftOut(leftOut)],
      };
    }),
  );
}

/** The player's packs byte for byte, and everything else that is in the levels folder. */
function gatherPacks(library: Library): { packs: BackedUpPack[]; leftOut: LeftOut[] } {
  const locations = library.locations();
  const listing = listLevelsFolder(library.own, locations);
  const leftOut = [...listing.leftOut];
  const packs = locations
    .filter(({ own }) => own)
    .map(({ id, found }) => {
      const files = new Map<string, Uint8Array>();
      for (const file of listing.files.get(id) ?? []) {
        const read = readListedFile(file);
        if (typeof read === 'string') leftOut.push({ path: file.path, reason: read });
        else files.set(file.pathInPack, read);
      }
      return { id, folderName: found?.folderName ?? '', files };
    });
  return { packs, leftOut };
}

function describeLeftOut(leftOut: readonly LeftOut[]): string[] {
  return Object.entries(LEFT_OUT).flatMap(([wanted, message]) => {
    const paths = leftOut.flatMap(({ path, reason }) => (reason === wanted ? readableName(path) : []));
    return paths.length > 0 ? t(message, { names: paths.join(', ') }) : [];
  });
}

/** Checks the whole backup and changes nothing, because the player is asked first. */
export async function openBackup(fileName: string, bytes: Uint8Array): Promise<OpenedFile> {
  try {
    const { profile, packs } = await runInSlices(readBackup(bytes));
    const levels = packs.reduce((sum, pack) => sum + [...pack.files.keys()].filter(isLevelPath).length, 0);
    return { backup: { fileName, bytes, wins: profile.records.size, levels }, notices: [] };
  } catch (error) {
    return { notices: [t('backup.refused', { fileName, cause: explainFileError(error) })] };
  }
}
