import { levelIdOf } from '../game/level-id.ts';
import { CAMPAIGN_ID } from '../game/pack.ts';
import type { Change } from '../profile/changes.ts';
import { changesToMerge, displacedPuzzles } from '../profile/merge.ts';
import type { ProfileData } from '../profile/profile.ts';
import { readBackup } from '../storage/backup-file.ts';
import type { Library } from '../storage/library.ts';
import { PackRestorer } from '../storage/pack-restorer.ts';
import type { Failure, Restored } from './bridge.ts';
import { describeRestore } from './restore-summary.ts';
import type { Services } from './shared-handlers.ts';
import { nextTask, runInSlices } from './time-slices.ts';
import { attempt, transactRead } from './transact.ts';

const RECORDS_AT_A_TIME = 25;

/** A restore only ever adds, so one that stops halfway can simply be done again. */
export function restoreBackup(services: Services, bytes: Uint8Array): Promise<Restored | Failure> {
  return attempt('backup.stopped', {}, () => restore(services, bytes));
}

async function restore({ library, profile, transact, send }: Services, bytes: Uint8Array): Promise<Restored> {
  const backup = await runInSlices(readBackup(bytes));
  const fileCount = backup.packs.reduce((sum, { files }) => sum + files.size, 0);
  const total = fileCount + backup.profile.records.size;
  const report = (done: number, changes: readonly Change[] = []): void =>
    send({ type: 'restoring', share: Math.min(done / Math.max(total, 1), 1), changes });
  await nextTask();

  // 1. The packs, since scores and progress are kept under the ids that they turn out to have here.
  const { profile: before, notices } = await transactRead(transact, () => profile.load());
  await nextTask();
  const isBegun = await transactRead(transact, () => isCampaignBegun(library, before));
  const restorer = new PackRestorer(library);
  const steps = restorer.restore(backup.packs, isBegun, displacedPuzzles(before, backup.profile));
  await runInSlices(steps, { transact, afterSlice: () => report(restorer.filesDone) });

  await nextTask();
  const changes = changesToMerge(before, backup.profile, (id) => restorer.ids.get(id) ?? id);
  const unsaved = new Set<string>();
  const save = async (batch: readonly Change[], done: number): Promise<void> => {
    await nextTask();
    const failure = await profile.saveAll(batch);
    if (failure) unsaved.add(failure);
    report(done, batch);
  };

  // 2. The wins, which are a file each.
  const records = changes.filter(({ to }) => to === 'level');
  for (let start = 0; start < records.length; start += RECORDS_AT_A_TIME) {
    const end = start + RECORDS_AT_A_TIME;
    await save(records.slice(start, end), total - records.length + end);
  }

  // 3. The documents.
  for (const name of new Set(changes.map(({ to }) => to).filter((to) => to !== 'level'))) {
    await save(
      changes.filter(({ to }) => to === name),
      total,
    );
  }
  return { notices: [...describeRestore(changes, restorer, [...unsaved]), ...notices] };
}

function isCampaignBegun(library: Library, { documents, records }: ProfileData): boolean {
  const unfinished = [documents.runs, documents.draft].flatMap(({ kept }) => Object.values<{ owner: string }>(kept));
  return (
    documents.logbook.lastPack === CAMPAIGN_ID ||
    CAMPAIGN_ID in documents['high-scores'].tables ||
    unfinished.some(({ owner }) => owner === CAMPAIGN_ID) ||
    library.readPack(CAMPAIGN_ID).files.some(({ level }) => level && records.has(levelIdOf(level)))
  );
}
