import { parseLevel } from '../game/formats/level-text.ts';
import { levelIdOf } from '../game/level-id.ts';
import { type Change, mergedRecord } from './changes.ts';
import {
  type Documents,
  FRESH_DOCUMENTS,
  type HighScore,
  type SavedAttempt,
  type SavedHistory,
  type Settings,
  type Unfinished,
  type UnfinishedName,
} from './documents.ts';
import { withScore } from './high-scores.ts';
import type { ProfileData } from './profile.ts';
import { UNFINISHED_SCHEMAS } from './schemas.ts';

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * What brings another profile into this one. Nothing of `mine` gets worse, and doing it twice does no more than once.
 * `idHere` gives the id that one of their packs has here.
 */
export function changesToMerge(mine: ProfileData, theirs: ProfileData, idHere: (packId: string) => string): Change[] {
  const [here, there] = [mine.documents, { ...theirs.documents, 'half-done': halfDoneToAdd(mine, theirs) }];
  const { version: _, lastPack, ...logbook } = there.logbook;
  const theirRecent = logbook.recent.map((each) => ('pack' in each ? { ...each, pack: idHere(each.pack) } : each));
  const recent = [...here.logbook.recent, ...theirRecent];
  // A puzzle that he has solved here with no hint stays so.
  const hinted = logbook.hinted.filter((id) => !mine.records.has(id));
  const endless = Object.entries(there.puzzles.endless).filter(([series]) => !here.puzzles.endless[series]);
  return [
    ...[...theirs.records]
      .filter(([id, record]) => !isSame(mergedRecord(mine.records.get(id), record), mine.records.get(id)))
      .map(([id, record]): Change => ({ to: 'level', id, record })),
    ...scores(here, there, idHere),
    ...progress(here, there, idHere),
    ...(Object.keys(UNFINISHED_SCHEMAS) as UnfinishedName[]).flatMap((name) => unfinished(name, here, there, idHere)),
    { to: 'logbook', logbook: { ...logbook, recent, hinted, lastPack: here.logbook.lastPack || idHere(lastPack) } },
    { to: 'ideas', found: there.ideas.found },
    { to: 'friends', levels: there.friends.levels },
    { to: 'puzzles', daily: there.puzzles.daily, endless: Object.fromEntries(endless) },
    { to: 'settings', settings: untouchedSettings(here.settings, there.settings) },
  ];
}

/** The texts of their daily and unsolved endless puzzles whose places in my profile are taken by other puzzles. */
export function displacedPuzzles(mine: ProfileData, theirs: ProfileData): string[] {
  const [here, there] = [mine.documents.puzzles, theirs.documents.puzzles];
  const idOf = (text: string): string => {
    const { level } = parseLevel(text);
    return level ? levelIdOf(level) : '';
  };
  const isDisplaced = (text: string, own: string | undefined): boolean =>
    own !== undefined && own !== text && idOf(own) !== idOf(text);
  const isSolved = (text: string): boolean => [mine, theirs].some(({ records }) => records.has(idOf(text)));
  return [
    ...Object.entries(there.daily).flatMap(([key, text]) => (isDisplaced(text, here.daily[key]) ? text : [])),
    ...Object.entries(there.endless).flatMap(([key, { text }]) =>
      isDisplaced(text, here.endless[key]?.text) && !isSolved(text) ? text : [],
    ),
  ];
}

/**
 * Their half-done puzzles, less those that he has solved here since. They count as older than any of his, so each puzzle
 * still opens as he left it here, with their version further back in its history.
 */
function halfDoneToAdd(mine: ProfileData, theirs: ProfileData): Documents['half-done'] {
  const own = Object.values(mine.documents['half-done'].kept);
  const isNeeded = ({ owner, history }: Unfinished['half-done']): boolean =>
    (theirs.records.has(owner) || !mine.records.has(owner)) &&
    !own.some((each) => each.owner === owner && holds(each.history, history.now));
  const document = theirs.documents['half-done'];
  const kept = Object.entries(document.kept)
    .filter(([, entry]) => isNeeded(entry))
    .map(([key, entry]) => [key, own.some(({ owner }) => owner === entry.owner) ? { ...entry, order: 0 } : entry]);
  return { ...document, kept: Object.fromEntries(kept) };
}

function holds({ earlier, now, undone }: SavedHistory, attempt: SavedAttempt): boolean {
  return [...earlier, now, ...undone].some(({ moves }) => moves === attempt.moves);
}

function scores(here: Documents, there: Documents, idHere: (packId: string) => string): Change[] {
  return Object.entries(there['high-scores'].tables).flatMap(([theirId, entries]) => {
    const table = idHere(theirId);
    const own = here['high-scores'].tables[table] ?? [];
    // An old entry has no run to be known by, and two such may be alike.
    const unmatched = [...own];
    const isNews = (entry: HighScore): boolean => {
      const twin = unmatched.findIndex((each) =>
        entry.run ? each.run === entry.run && each.score >= entry.score : isSame(each, entry),
      );
      if (twin >= 0) unmatched.splice(twin, 1);
      return twin < 0 && withScore(own, entry).includes(entry);
    };
    return entries.filter(isNews).map((entry): Change => ({ to: 'high-scores', table, entry }));
  });
}

function progress(here: Documents, there: Documents, idHere: (packId: string) => string): Change[] {
  const packs = Object.entries(there.progress.packs).flatMap(([theirId, added]): Change[] => {
    const own = here.progress.packs[idHere(theirId)] ?? added;
    const reopened = [...new Set([...own.reopened, ...added.reopened])];
    const wonBefore = Math.max(own.wonBefore, added.wonBefore);
    const opened = (own.opened || added.opened) && [...new Set([...(own.opened ?? []), ...(added.opened ?? [])])];
    const [ended, inLineUpTo] = [own.ended ?? added.ended, own.inLineUpTo ?? added.inLineUpTo];
    const merged = { ...own, reopened, wonBefore, opened, ended, inLineUpTo };
    return isSame(merged, here.progress.packs[idHere(theirId)])
      ? []
      : [{ to: 'progress', pack: idHere(theirId), progress: merged }];
  });
  return [...packs, { to: 'progress', rollDistance: there.progress.rollDistance }];
}

/** Where both have a run, a draft or a board game, both are kept, and the player is asked which to go on with. */
function unfinished(
  name: UnfinishedName,
  here: Documents,
  there: Documents,
  idHere: (packId: string) => string,
): Change[] {
  const contentOf = (entry: object): string => JSON.stringify({ ...entry, order: 0 });
  const own = new Set(Object.values(here[name].kept).map(contentOf));
  const keys = new Set(Object.keys(here[name].kept));
  const signed = new Set(Object.values(here['high-scores'].tables).flatMap((table) => table.map(({ run }) => run)));
  return Object.entries(there[name].kept).flatMap(([theirKey, theirs]): Change[] => {
    const entry = { ...theirs, owner: idHere(theirs.owner) };
    const isKept = own.has(contentOf(entry));
    const run = 'id' in entry ? entry.id : 'result' in entry && entry.result.run;
    if (isKept || (run && signed.has(run))) return [];
    let key = theirKey;
    while (keys.has(key)) key += '+';
    keys.add(key);
    return [{ to: name, key, entry, replaces: [] } as Change];
  });
}

/** What has been chosen on this machine stays. */
function untouchedSettings(own: Settings, theirs: Documents['settings']): Partial<Settings> {
  const { version: _, ...settings } = theirs;
  const isUntouched = (name: string): boolean =>
    isSame(own[name as keyof Settings], FRESH_DOCUMENTS.settings[name as keyof Settings]);
  return Object.fromEntries(
    Object.entries(settings).filter(
      ([name, value]) => isUntouched(name) && !isSame(value, own[name as keyof Settings]),
    ),
  );
}
