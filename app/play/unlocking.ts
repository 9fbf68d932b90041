import { levelIdOf } from '../game/level-id.ts';
import { OPENED_ID, type Pack, type PackLevel, playableLevels } from '../game/pack.ts';
import type { PackProgress } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { isWon, keepRecord } from './records.ts';

/** `next` is the first unsolved level, and `open` an unsolved one that may be played out of turn. */
export type Standing = 'won' | 'next' | 'open' | 'locked';

export interface LevelStanding extends PackLevel {
  readonly standing: Standing;
}

const UNSEEN: PackProgress = { seen: {}, reopened: [], wonBefore: 0 };

function progressIn(profile: Profile, pack: Pack): PackProgress {
  return profile.read('progress').packs[pack.id] ?? UNSEEN;
}

/** This many unsolved levels are open at once, so that one hard level stops nobody. */
const OPEN_AT_A_TIME = 3;

/** A won level is open wherever it is moved to, and stays open if it is edited. */
export function standingsIn(profile: Profile, pack: Pack): LevelStanding[] {
  const reopened = new Set(progressIn(profile, pack).reopened);
  const levels = playableLevels(pack);
  const [next, ...others] = unsolvedIn(profile, pack)
    .slice(0, OPEN_AT_A_TIME)
    .map(({ fileName }) => fileName);
  const standingOf = (entry: PackLevel): Standing => {
    if (isWon(profile, entry.level)) return 'won';
    if (entry.fileName === next) return 'next';
    return others.includes(entry.fileName) || entry.isEdited || reopened.has(levelIdOf(entry.level))
      ? 'open'
      : 'locked';
  };
  return levels.map((entry) => ({ ...entry, standing: standingOf(entry) }));
}

/** The number of the furthest level that the map has led him to. He may have won a later one in the workshop. */
export function furthestReached(profile: Profile, pack: Pack): number {
  return unsolvedIn(profile, pack)[OPEN_AT_A_TIME - 1]?.number ?? Number.POSITIVE_INFINITY;
}

function unsolvedIn(profile: Profile, pack: Pack): PackLevel[] {
  const reopened = new Set(progressIn(profile, pack).reopened);
  return playableLevels(pack).filter(({ level }) => !isWon(profile, level) && !reopened.has(levelIdOf(level)));
}

/** The level to go on with from this number: the first open one that is unsolved, going round at the end. */
export function onwardFrom(profile: Profile, pack: Pack, number: number): LevelStanding | undefined {
  const open = standingsIn(profile, pack).filter(({ standing }) => standing === 'next' || standing === 'open');
  return open.find((each) => each.number >= number) ?? open[0];
}

/** The first level of each world, and whether he has got far enough to start a run there. */
export function worldStarts(profile: Profile, pack: Pack): (PackLevel & { readonly isReached: boolean })[] {
  const levels = standingsIn(profile, pack);
  const next = levels.find(({ standing }) => standing === 'next')?.number ?? Number.POSITIVE_INFINITY;
  const furthest = furthestReached(profile, pack);
  const lastWon = levels.findLast(({ standing, number }) => standing === 'won' && number <= furthest);
  const reached = Math.max(next, lastWon?.number ?? 0);
  return levels
    .filter(({ chapter }, index) => index === 0 || chapter?.firstNumber !== levels[index - 1]?.chapter?.firstNumber)
    .map((start) => ({ ...start, isReached: start.number <= reached }));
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
  const progress = { seen, reopened: [...reopened].filter((id) => standing.has(id)), wonBefore: 0 };
  if (JSON.stringify(progress) !== JSON.stringify(before))
    void profile.save({ to: 'progress', pack: pack.id, progress });
}
