import type * as z from 'zod/mini';
import type { changeSchema } from './change-schema.ts';
import {
  type BestTime,
  type DocumentName,
  type Documents,
  type LevelRecord,
  MEDALS,
  type Medal,
  type Pastime,
  type Splits,
} from './documents.ts';
import { withResults } from './friends.ts';
import { withScore } from './high-scores.ts';

const MOST_RECENT = 12;

export type Change = z.infer<typeof changeSchema>;
export type DocumentChange = Exclude<Change, { to: 'level' }>;

/** The name of the file that a change is written to. */
export function targetOf(change: Change): string {
  return change.to === 'level' ? change.id : change.to;
}

export function supersedes(later: Change, earlier: Change): boolean {
  return later.to === earlier.to && 'key' in later && 'key' in earlier && later.key === earlier.key;
}

/** The tables that have an entry for each pack, and so can be large. */
const TABLES_BY_PACK = ['tables', 'packs', 'kept'];

/** Applies changes that are all to this document. It is copied once, however many changes a restore brings. */
export function changedDocument<Name extends DocumentName>(
  document: Documents[Name],
  changes: readonly DocumentChange[],
): Documents[Name] {
  const copy = Object.fromEntries(
    Object.entries(document).map(([field, value]) => [
      field,
      TABLES_BY_PACK.includes(field) ? { ...(value as object) } : value,
    ]),
  );
  for (const change of changes) applyInPlace(() => copy as never, change);
  return copy as Documents[Name];
}

function applyInPlace(read: <Name extends DocumentName>(name: Name) => Documents[Name], change: DocumentChange): void {
  switch (change.to) {
    case 'high-scores': {
      const { tables } = read(change.to);
      tables[change.table] = withScore(tables[change.table] ?? [], change.entry);
      break;
    }
    case 'progress': {
      const progress = read(change.to);
      if ('pack' in change) progress.packs[change.pack] = change.progress;
      else progress.rollDistance = Math.max(progress.rollDistance, change.rollDistance);
      break;
    }
    case 'packs':
      read(change.to).folders = { ...read(change.to).folders, ...change.folders };
      break;
    case 'logbook':
      Object.assign(read(change.to), mergedLogbook(read(change.to), change.logbook));
      break;
    case 'ideas': {
      const document = read(change.to);
      // The first moment of each stays, and so does the order in which he found them.
      document.found = { ...document.found, ...change.found, ...document.found };
      break;
    }
    case 'friends': {
      const document = read(change.to);
      const tables = Object.entries(change.levels).map(([id, added]) => [
        id,
        withResults(document.levels[id] ?? [], added),
      ]);
      document.levels = { ...document.levels, ...Object.fromEntries(tables) };
      break;
    }
    case 'puzzles': {
      const document = read(change.to);
      // A day's puzzle, once kept, stays as it is.
      document.daily = { ...change.daily, ...document.daily };
      document.endless = { ...document.endless, ...change.endless };
      break;
    }
    case 'settings':
      Object.assign(read(change.to), change.settings);
      break;
    case 'window':
      Object.assign(read(change.to), change.placement);
      break;
    default: {
      const kept: Record<string, { order: number }> = read(change.to).kept;
      for (const { key, order } of change.replaces) if (kept[key]?.order === order) delete kept[key];
      delete kept[change.key];
      if (change.entry) kept[change.key] = change.entry;
    }
  }
}

function mergedLogbook(old: Documents['logbook'], added: Partial<Documents['logbook']>): Documents['logbook'] {
  const better = Object.entries(added.splits ?? {}).filter(([course, run]) => isBetterRun(run, old.splits[course]));
  return {
    ...old,
    feats: [...new Set([...old.feats, ...(added.feats ?? [])])],
    scenes: [...new Set([...old.scenes, ...(added.scenes ?? [])])],
    playedTicks: Math.max(old.playedTicks, added.playedTicks ?? 0),
    lastPack: added.lastPack ?? old.lastPack,
    recent: latestOfEach([...(added.recent ?? []), ...old.recent]),
    hinted: [...new Set([...old.hinted, ...(added.hinted ?? [])])],
    taught: [...new Set([...old.taught, ...(added.taught ?? [])])],
    splits: { ...old.splits, ...Object.fromEntries(better) },
  };
}

/** Continue needs only the first that can still be played, so one of each kind is enough, or one for each pack. */
function latestOfEach(pastimes: readonly Pastime[]): Pastime[] {
  const keys = pastimes.map((pastime) => ('pack' in pastime ? `${pastime.kind} ${pastime.pack}` : pastime.kind));
  return pastimes.filter((_, index) => keys.indexOf(keys[index] as string) === index).slice(0, MOST_RECENT);
}

export function isBetterRun({ levels }: Splits, than: Splits | undefined): boolean {
  const others = than?.levels ?? [];
  return levels.length === others.length
    ? (levels.at(-1)?.ticks ?? 0) < (others.at(-1)?.ticks ?? 0)
    : levels.length > others.length;
}

/** Takes the best of each field, so that no win, time, medal, gem or mark is ever lost. */
export function mergedRecord(old: LevelRecord | undefined, added: LevelRecord): LevelRecord {
  if (!old) return added;
  const learnsPar = added.best?.replay === old.best?.replay && old.best?.parTicks === null;
  const best = added.best && (!old.best || learnsPar || isBetter(added.best, old.best)) ? added.best : old.best;
  return {
    ...old,
    best,
    medal: bestMedal(old.medal, added.medal),
    aidedMedal: bestMedal(old.aidedMedal, added.aidedMedal),
    gems: Math.max(old.gems, added.gems),
    changes: ofKnown(Math.min, old.changes, added.changes),
    parChanges: ofKnown(Math.max, old.parChanges, added.parChanges),
  };
}

function ofKnown(pick: typeof Math.min, one: number | null, other: number | null): number | null {
  return one === null || other === null ? (one ?? other) : pick(one, other);
}

export function bestMedal(...medals: readonly (Medal | null)[]): Medal | null {
  return MEDALS.find((medal) => medals.includes(medal)) ?? null;
}

/** An unaided time always beats a slowed or assisted one. */
export function isBetter(time: BestTime, than: BestTime): boolean {
  const [isAided, wasAided] = [time.marks.length > 0, than.marks.length > 0];
  return isAided === wasAided ? time.ticks < than.ticks : wasAided;
}
