import { makeReplay } from '../game/formats/replay-text.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { Recorder } from '../game/replay/recorder.ts';
import type { Leg } from '../game/replay/replay.ts';
import { isBetter } from '../profile/changes.ts';
import { type BestTime, FRESH_RECORD, type LevelRecord } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';

/** What playing needs from outside. */
export interface Surroundings {
  readonly profile: Profile;
  /** One of the seeds that `ricky check` proves. */
  drawSeed(): number;
  /** The fastest time for this very deal: barrels and pickups make one seed quicker than another. */
  parOf(leg: Pick<Leg, 'level' | 'seed'>): Promise<number | null>;
  /** The leg's own seed, unless that is proven not to be winnable and another is not. */
  winnableSeed(leg: Pick<Leg, 'level' | 'seed'>): Promise<number>;
}

/** How a level was won. Only a clean win, with no help and no life lost, can be a best time. */
export interface Manner {
  readonly isClean: boolean;
  readonly isSlowed: boolean;
}

export function isWon(profile: Profile, level: Level): boolean {
  return profile.recordOf(levelIdOf(level)) !== undefined;
}

export function bestOn(profile: Profile, level: Level): BestTime | undefined {
  return profile.recordOf(levelIdOf(level))?.best ?? undefined;
}

export function keepRecord(profile: Profile, level: Level, record: Partial<LevelRecord> = {}): void {
  void profile.save({ to: 'level', id: levelIdOf(level), record: { ...FRESH_RECORD, ...record } });
}

/** Returns whether it is a new best time. */
export function recordWin({ profile, parOf }: Surroundings, leg: Leg, { isClean, isSlowed }: Manner): boolean {
  const best = isClean ? timeOf(leg, isSlowed) : undefined;
  const old = bestOn(profile, leg.level);
  if (!best || (old && !isBetter(best, old))) {
    if (!isWon(profile, leg.level)) keepRecord(profile, leg.level);
    return false;
  }
  keepRecord(profile, leg.level, { best });
  void parOf(leg).then((parTicks) => keepRecord(profile, leg.level, { best: { ...best, parTicks } }));
  return true;
}

function timeOf(leg: Leg, isSlowed: boolean): BestTime {
  const replay = new Recorder([leg], 1, () => leg.seed, [leg]).toReplay();
  return { ticks: replay.result.ticks, parTicks: null, marks: isSlowed ? ['slowed'] : [], replay: makeReplay(replay) };
}
