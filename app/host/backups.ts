import type { Change } from '../profile/changes.ts';
import { changesToMerge } from '../profile/merge.ts';
import { BACKUP_EXTENSION, makeBackup, parseBackup } from '../storage/backup-file.ts';
import { gatherPacks, levelCountIn, PackRestorer } from '../storage/backup-packs.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { t } from '../text/catalogue.ts';
import type { Failure, Restored } from './bridge.ts';
import type { OpenedFile } from './opened-file.ts';
import type { Services } from './shared-handlers.ts';
import { attempt, transactRead } from './transact.ts';

interface BackupFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
  /** What it lacks, if anything. */
  readonly notices: readonly string[];
}

export function backUp({ library, profile, transact }: Services): Promise<BackupFile | Failure> {
  return attempt('backup.not-made', {}, () =>
    transactRead(transact, () => {
      const { packs, leftOut } = gatherPacks(library);
      const loaded = profile.load();
      const now = new Date();
      const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0'));
      const tooLarge = leftOut.length > 0 ? [t('backup.left-out', { names: leftOut.join(', ') })] : [];
      return {
        fileName: `ricky-${day.join('-')}.${BACKUP_EXTENSION}`,
        bytes: makeBackup({ profile: loaded.profile, packs }),
        notices: [...loaded.notices, ...tooLarge],
      };
    }),
  );
}

/** Checks all of it, and changes nothing: the player is asked first. */
export function openBackup(fileName: string, bytes: Uint8Array): OpenedFile {
  try {
    const { profile, packs } = parseBackup(bytes);
    const levels = packs.reduce((sum, pack) => sum + levelCountIn(pack), 0);
    return { backup: { fileName, bytes, wins: profile.records.size, levels }, notices: [] };
  } catch (error) {
    return { notices: [t('backup.refused', { fileName, cause: explainFileError(error) })] };
  }
}

/** It only ever adds, so one that stops halfway can simply be done again. */
export async function restoreBackup(
  { library, profile, transact }: Services,
  bytes: Uint8Array,
): Promise<Restored | Failure> {
  const merged = await attempt('backup.stopped', {}, () =>
    transact(() => {
      const [backup, restorer] = [parseBackup(bytes), new PackRestorer(library)];
      restorer.restore(backup.packs);
      const changes = changesToMerge(profile.load().profile, backup.profile, (id) => restorer.ids.get(id) ?? id);
      return { changes, levels: restorer.levelsAdded };
    }),
  );
  if ('failure' in merged) return merged;
  const { changes, levels } = merged;
  const count = (to: Change['to']): number => changes.filter((change) => change.to === to).length;
  const done = t('backup.restored', { wins: count('level'), scores: count('high-scores'), levels });
  return { changes, notice: (await profile.saveAll(changes)) ?? done };
}
