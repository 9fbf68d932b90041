import type { Role } from '../game/level-graph.ts';
import { levelIdOf } from '../game/level-id.ts';
import {
  isKeepable,
  isShippedId,
  OPENED_ID,
  type Pack,
  type PackFile,
  type PackLevel,
  playableLevels,
} from '../game/pack.ts';
import { finalNumberOf, mainLevels, nodesByNumber, numbersAfter } from '../game/pack-paths.ts';
import type { PackProgress } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { isWon, keepRecord } from './records.ts';

/** `next` is the first unsolved main level, and `open` an unsolved one that may be played out of turn. */
export type Standing = 'won' | 'next' | 'open' | 'locked';

export interface LevelStanding extends PackLevel {
  readonly standing: Standing;
  readonly role: Role;
  /** For a level that the map does not show. A secret is `findable` once a level that leads to it is solved. */
  readonly secrecy?: 'hidden' | 'findable';
}

const UNSEEN: PackProgress = { seen: {}, reopened: [], wonBefore: 0 };

export function progressIn(profile: Profile, pack: Pack): PackProgress {
  return profile.read('progress').packs[pack.id] ?? UNSEEN;
}

/** Where no `path:` lines give him a way round, this many are open at once, so that one hard level stops nobody. */
const OPEN_AT_A_TIME = 3;

/** A won level is open wherever it is moved to, and stays open if it is edited. */
export function standingsIn(profile: Profile, pack: Pack): LevelStanding[] {
  const { reopened, opened = [] } = progressIn(profile, pack);
  const [kept, levels, nodes] = [new Set([...reopened, ...opened]), playableLevels(pack), nodesByNumber(pack.graph)];
  const unsolved = unsolvedAmong(profile, pack, mainLevels(pack));
  const passed = passedIn(profile, pack);
  const isLedTo = ({ number }: { number: number }): boolean => {
    const after = nodes.get(number)?.after ?? [];
    return after.length === 0 || after.some((each) => passed.has(each));
  };
  const ahead = pack.graph?.hasPaths ? unsolved.filter(isLedTo) : unsolved.slice(0, OPEN_AT_A_TIME);
  const aheadNames = new Set(ahead.map(({ fileName }) => fileName));

  const standingOf = (entry: PackLevel, role: Role): Standing => {
    if (isWon(profile, entry.level)) return 'won';
    if (entry.fileName === ahead[0]?.fileName) return 'next';
    const isInTurn = aheadNames.has(entry.fileName) || (role === 'branch' && isLedTo(entry));
    return isInTurn || entry.isEdited || kept.has(levelIdOf(entry.level)) ? 'open' : 'locked';
  };
  const standings = levels.map((entry) => {
    const role = nodes.get(entry.number)?.role ?? 'main';
    return { ...entry, role, standing: standingOf(entry, role) };
  });

  const locked = new Set(standings.flatMap(({ standing, number }) => (standing === 'locked' ? number : [])));
  const hidden = new Set<number>();
  for (const { number, role, after } of nodes.values()) {
    const isBehindSecret = role === 'branch' && after.every((each) => hidden.has(each));
    if (locked.has(number) && (role === 'secret' || isBehindSecret)) hidden.add(number);
  }
  return standings.map((entry) =>
    hidden.has(entry.number) ? { ...entry, secrecy: isLedTo(entry) ? 'findable' : 'hidden' } : entry,
  );
}

/** The files that may be listed. Somebody else's pack keeps back the secret levels that he has not found. */
export function filesInSight(profile: Profile, pack: Pack): readonly PackFile[] {
  if (!pack.graph || !(isShippedId(pack.id) || isKeepable(pack))) return pack.files;
  const hidden = new Set(standingsIn(profile, pack).flatMap(({ secrecy, fileName }) => (secrecy ? fileName : [])));
  return pack.files.filter(({ fileName }) => !hidden.has(fileName));
}

export function isOpen({ standing }: LevelStanding): boolean {
  return standing !== 'locked';
}

/** The number of the furthest main level that the map has led him to. He may have won a later one in the workshop. */
export function furthestReached(profile: Profile, pack: Pack): number {
  if (!pack.graph?.hasPaths) {
    return unsolvedAmong(profile, pack, mainLevels(pack))[OPEN_AT_A_TIME - 1]?.number ?? Number.POSITIVE_INFINITY;
  }
  const [passed, reached] = [passedIn(profile, pack), new Set<number>()];
  let furthest = 0;
  for (const { number, role, after } of pack.graph.nodes) {
    if (after.length > 0 && !after.some((each) => reached.has(each) && passed.has(each))) continue;
    reached.add(number);
    if (role === 'main') furthest = Math.max(furthest, number);
  }
  return reached.has(finalNumberOf(pack.graph)) ? Number.POSITIVE_INFINITY : furthest;
}

function unsolvedAmong(profile: Profile, pack: Pack, levels: readonly PackLevel[]): PackLevel[] {
  const reopened = new Set(progressIn(profile, pack).reopened);
  return levels.filter(({ level }) => !isWon(profile, level) && !reopened.has(levelIdOf(level)));
}

/** The numbers of the levels that open the way on: those that are won, or were before they were edited. */
function passedIn(profile: Profile, pack: Pack): Set<number> {
  const levels = pack.graph ? playableLevels(pack) : [];
  const unsolved = new Set(unsolvedAmong(profile, pack, levels));
  return new Set(levels.flatMap((entry) => (unsolved.has(entry) ? [] : entry.number)));
}

/**
 * The level to go on with from this number: the first open one that is unsolved, going round at the end. A branch is
 * followed to its end, but not entered while the main path is open.
 */
export function onwardFrom(profile: Profile, pack: Pack, number: number): LevelStanding | undefined {
  const open = standingsIn(profile, pack).filter(({ standing }) => standing === 'next' || standing === 'open');
  const main = open.filter(({ role }) => role === 'main');
  const isAside = (nodesByNumber(pack.graph).get(number)?.role ?? 'main') !== 'main';
  const along = pack.graph && isAside ? numbersAfter(pack.graph, number, 'branch') : [];
  const onward = isAside
    ? open.find((each) => along.includes(each.number))
    : main.find((each) => each.number >= number);
  return onward ?? main[0] ?? open[0];
}

/** The first main level of each world, and whether he has got far enough to start a run there. */
export function worldStarts(profile: Profile, pack: Pack): (PackLevel & { readonly isReached: boolean })[] {
  const levels = standingsIn(profile, pack).filter(({ role }) => role === 'main');
  const next = levels.find(({ standing }) => standing === 'next')?.number ?? Number.POSITIVE_INFINITY;
  const furthest = furthestReached(profile, pack);
  const lastWon = levels.findLast(({ standing, number }) => standing === 'won' && number <= furthest);
  const reached = Math.max(next, lastWon?.number ?? 0);
  return levels
    .filter(({ chapter }, index) => index === 0 || chapter?.firstNumber !== levels[index - 1]?.chapter?.firstNumber)
    .map((start) => ({ ...start, isReached: start.number <= reached }));
}

/** Opens a secret level that he has found on the map. */
export function noteFound(profile: Profile, pack: Pack, { level }: PackLevel): void {
  const progress = progressIn(profile, pack);
  const opened = [...new Set([...(progress.opened ?? []), levelIdOf(level)])];
  void profile.save({ to: 'progress', pack: pack.id, progress: { ...progress, opened } });
}

/** Records which level has which number. Call it whenever the pack has changed, or one of its levels has been won. */
export function followPack(profile: Profile, pack: Pack): void {
  if (pack.id === OPENED_ID || pack.problem) return;
  const before = progressIn(profile, pack);
  const levels = playableLevels(pack);
  for (const { number, level } of levels) {
    if (number < before.wonBefore && !isWon(profile, level)) keepRecord(profile, level);
  }
  if (before === UNSEEN && !levels.some(({ level }) => isWon(profile, level))) return;

  const [idsBefore, ids] = [new Set(Object.values(before.seen)), new Set(levels.map(({ level }) => levelIdOf(level)))];
  const reopened = new Set(before.reopened);
  // A level that has left the pack keeps its number until another takes it: it may be half saved, or being mended.
  const seen = Object.fromEntries(Object.entries(before.seen).filter(([, id]) => !ids.has(id)));
  for (const { number, level } of levels) {
    const [id, gone] = [levelIdOf(level), seen[number]];
    if (gone && !idsBefore.has(id) && (profile.recordOf(gone) || reopened.has(gone))) reopened.add(id);
    seen[number] = id;
  }
  const standing = new Set(Object.values(seen));
  const { opened, ended } = withEarnedBeforeBranches(profile, pack, before);
  const progress = { seen, reopened: [...reopened].filter((id) => standing.has(id)), wonBefore: 0, opened, ended };
  if (JSON.stringify(progress) !== JSON.stringify(before))
    void profile.save({ to: 'progress', pack: pack.id, progress });
}

/** If he played the pack when it was one line of levels, what was open then stays open, and so does its ending. */
function withEarnedBeforeBranches(profile: Profile, pack: Pack, progress: PackProgress): PackProgress {
  const { inLineUpTo, opened = [], ended } = progress;
  if (inLineUpTo === undefined || !pack.graph) return progress;
  const line = playableLevels(pack).filter(({ number }) => number <= inLineUpTo);
  const wereOpen = unsolvedAmong(profile, pack, line).slice(0, OPEN_AT_A_TIME);
  const last = line.at(-1);
  return {
    ...progress,
    opened: [...new Set([...opened, ...wereOpen.map(({ level }) => levelIdOf(level))])],
    ended: ended || (last && isWon(profile, last.level)) || undefined,
  };
}
