import type { NumberedLevel } from '../game/campaign.ts';
import { makeLevel } from '../game/formats/level-text.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { CAMPAIGN_ID, GARDEN_ID, OPENED_ID, type Pack, type PackLevel, playableLevels } from '../game/pack.ts';
import type { Pastime } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { keptIn } from '../profile/slot.ts';
import { isBegun } from './half-done.ts';
import { dailyLevel, levelIn } from './puzzles.ts';
import { isWon } from './records.ts';
import { savedRuns } from './saved-runs.ts';
import { onwardFrom } from './unlocking.ts';

export type MapPastime = Extract<Pastime, { kind: 'map' }>;

export function notePlayed(profile: Profile, pastime: Pastime): void {
  if (JSON.stringify(profile.read('logbook').recent[0]) === JSON.stringify(pastime)) return;
  const logbook = { recent: [pastime], ...('pack' in pastime && { lastPack: pastime.pack }) };
  profile.checkpoint({ to: 'logbook', logbook });
}

/** A level that was opened from a file or a link has no pack to be found in again, so its text is kept. */
export function pastimeOf(packId: string, { level, number }: NumberedLevel): Pastime {
  if (packId === OPENED_ID) return { kind: 'loose', text: makeLevel({ ...level, notes: '' }) };
  return { kind: 'map', pack: packId, level: levelIdOf(level), number };
}

/** The latest thing that he played and can go on with. Undefined for a new player. */
export function pastimeToContinue(profile: Profile, packIds: readonly string[]): Pastime | undefined {
  const { recent, lastPack } = profile.read('logbook');
  // Older releases kept no list, so their saved runs and the packs with a win come after it.
  const runs = keptIn(profile, 'runs').map(({ owner }): Pastime => ({ kind: 'run', pack: owner }));
  const maps = [lastPack, ...packIds].filter((id) => profile.read('progress').packs[id]).map(firstPastimeIn);
  return [...recent, ...runs, ...maps].find(
    (pastime) => (!('pack' in pastime) || packIds.includes(pastime.pack)) && canGoOn(profile, pastime),
  );
}

/** Where Play leads. */
export function firstPastime(packIds: readonly string[]): MapPastime {
  return firstPastimeIn(packIds.includes(GARDEN_ID) ? GARDEN_ID : CAMPAIGN_ID);
}

/** The level that he left, wherever it now stands, or the next unsolved one if he has finished with that. */
export function levelToContinue(
  profile: Profile,
  pack: Pack,
  { level: id, number }: MapPastime,
): PackLevel | undefined {
  const left = playableLevels(pack).find(({ level }) => levelIdOf(level) === id);
  return left && isUnfinished(profile, left.level) ? left : onwardFrom(profile, pack, left?.number ?? number);
}

export function firstPastimeIn(pack: string): MapPastime {
  return { kind: 'map', pack, level: '', number: 0 };
}

function canGoOn(profile: Profile, pastime: Pastime): boolean {
  switch (pastime.kind) {
    case 'map':
    case 'endless':
      return true;
    case 'run':
      return savedRuns(profile, pastime.pack).length > 0;
    case 'daily':
      return isUnfinished(profile, dailyLevel(profile, pastime.day, pastime.difficulty));
    case 'loose':
      return isUnfinished(profile, levelIn(pastime.text));
    case 'board-game':
      return !pastime.isOver && keptIn(profile, 'board-games', pastime.game).length > 0;
  }
}

function isUnfinished(profile: Profile, level: Level | undefined): boolean {
  return level !== undefined && (!isWon(profile, level) || isBegun(profile, level));
}
