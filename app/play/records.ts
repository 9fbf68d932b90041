import { makeReplay, storedReplay } from '../game/formats/replay-text.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { Recorder } from '../game/replay/recorder.ts';
import type { Leg } from '../game/replay/replay.ts';
import { bestMedal, isBetter } from '../profile/changes.ts';
import { type BestTime, FRESH_RECORD, type LevelRecord, type Medal } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { marksOf } from './aids.ts';
import { medalFor } from './medals.ts';

/** The services that play needs from the window: the profile, random seeds and the solver. */
export interface Surroundings {
  readonly profile: Profile;
  /** Draws one of the seeds that `ricky check` proves. */
  drawSeed(): number;
  /** Par for this level and seed. Barrels and pickups make one seed quicker than another. */
  parOf(leg: Pick<Leg, 'level' | 'seed'>): Promise<number | null>;
  /** Returns the leg's own seed, unless that is proven unwinnable and another seed can be won. */
  winnableSeed(leg: Pick<Leg, 'level' | 'seed'>): Promise<number>;
}

/** How a level was won. Only a clean win, with no help and no life lost, can be a best time or earn a medal. */
export interface HowWon {
  readonly isClean: boolean;
  readonly isSlowed: boolean;
}

export function isWon(profile: Profile, level: Level): boolean {
  return profile.recordOf(levelIdOf(level)) !== undefined;
}

export function bestOn(profile: Profile, level: Level): BestTime | undefined {
  return profile.recordOf(levelIdOf(level))?.best ?? undefined;
}

/** The most gems that he has collected in a single win of the level. */
export function gemsOn(profile: Profile, level: Level): number {
  return profile.recordOf(levelIdOf(level))?.gems ?? 0;
}

/** His best medal on the level. It need not be from his fastest win, since each seed has its own par. */
export function medalOn(profile: Profile, level: Level): Medal | null {
  const { best, medal } = profile.recordOf(levelIdOf(level)) ?? FRESH_RECORD;
  return bestMedal(medal, best && medalFor(best.ticks, best.parTicks));
}

export function keepRecord(profile: Profile, level: Level, record: Partial<LevelRecord> = {}): void {
  void profile.save({ to: 'level', id: levelIdOf(level), record: { ...FRESH_RECORD, ...record } });
}

/** Stores the win that the recorder has just made. Returns whether it is a new best time. */
export function recordWin(surroundings: Surroundings, { leg, game }: Recorder, { isClean, isSlowed }: HowWon): boolean {
  const { profile } = surroundings;
  const [{ level }, gems] = [leg, game.stage.gemsHeld];
  const [time, old] = [isClean ? timeOf(leg, isSlowed) : null, bestOn(profile, level)];
  const best = time && (!old || isBetter(time, old)) ? time : null;
  if (best || !isWon(profile, level) || gems > gemsOn(profile, level)) {
    keepRecord(profile, level, { best, gems, medal: medalOn(profile, level) });
  }
  if (time) void awardMedal(surroundings, leg, time);
  return best !== null;
}

/** Awards the medals of best times whose par was not yet known when the game was last closed. */
export async function awardLateMedals(surroundings: Surroundings, levels: readonly Level[]): Promise<void> {
  for (const level of levels) {
    const best = bestOn(surroundings.profile, level);
    const leg = best?.parTicks === null ? storedReplay(best.replay)?.legs[0] : undefined;
    if (best && leg) await awardMedal(surroundings, { level, seed: leg.seed }, best);
  }
}

async function awardMedal(
  { profile, parOf }: Surroundings,
  leg: Pick<Leg, 'level' | 'seed'>,
  time: BestTime,
): Promise<void> {
  const parTicks = await parOf(leg);
  if (parTicks === null) return;
  const [medal, held] = [medalFor(time.ticks, parTicks), medalOn(profile, leg.level)];
  const isBest = bestOn(profile, leg.level)?.replay === time.replay;
  if (isBest || bestMedal(medal, held) !== held) keepRecord(profile, leg.level, { best: { ...time, parTicks }, medal });
}

function timeOf(leg: Leg, isSlowed: boolean): BestTime {
  const replay = new Recorder([leg], 1, () => leg.seed, [leg]).toReplay();
  const marks = marksOf({ isSlowed, assists: leg.switches?.flatMap(({ assists }) => assists) ?? [] });
  return { ticks: replay.result.ticks, parTicks: null, marks, replay: makeReplay(replay) };
}
