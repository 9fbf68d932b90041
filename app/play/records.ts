import { makeReplay, storedReplay } from '../game/formats/replay-text.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import type { Pack } from '../game/pack.ts';
import { Recorder } from '../game/replay/recorder.ts';
import type { Leg } from '../game/replay/replay.ts';
import { bestMedal, isBetter, mergedRecord } from '../profile/changes.ts';
import { type BestTime, FRESH_RECORD, type LevelRecord, type Medal } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { marksOf } from './aids.ts';
import { medalFor } from './medals.ts';
import { type PlayMode, usualModeOf } from './play-mode.ts';
import { changesMadeIn } from './retrace.ts';

/** The services that play needs from the window: the profile, random seeds and the solver. */
export interface Surroundings {
  readonly profile: Profile;
  /** The packs that came with the game, as far as they have been opened. */
  adventures(): readonly Pack[];
  /** Draws one of the seeds that `ricky check` proves. */
  drawSeed(): number;
  /** Par for this level and seed. Barrels and pickups make one seed quicker than another. */
  parOf(leg: Pick<Leg, 'level' | 'seed'>): Promise<number | null>;
  /** The fewest changes that a puzzle asks for. Null if the solver finds none, and undefined if it fails. */
  parChangesOf(level: Level): Promise<number | null | undefined>;
  /** Returns the leg's own seed, unless that is proven unwinnable and another seed can be won. */
  winnableSeed(leg: Pick<Leg, 'level' | 'seed'>): Promise<number>;
}

/** How a level was won. Only a clean win against the clock, with no help and no life lost, sets a time or earns a medal. */
export interface HowWon {
  readonly mode: PlayMode;
  readonly isClean: boolean;
  readonly isSlowed: boolean;
  /** Given where it is known already, since counting plays the whole level again. */
  readonly changeCount?: number;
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

export interface HeldMedal {
  readonly medal: Medal;
  /** Whether the game was slowed or assisted. */
  readonly isAided: boolean;
}

/** His best medal on the level. It need not be from his fastest win, since each seed has its own par. */
export function medalOn(profile: Profile, level: Level): HeldMedal | undefined {
  const held = medalsIn(recordOn(profile, level));
  const medal = bestMedal(held.medal, held.aidedMedal);
  return medal ? { medal, isAided: medal !== held.medal } : undefined;
}

export function unaidedMedalOn(profile: Profile, level: Level): Medal | null {
  return medalsIn(recordOn(profile, level)).medal;
}

export function recordOn(profile: Profile, level: Level): LevelRecord {
  return profile.recordOf(levelIdOf(level)) ?? FRESH_RECORD;
}

/** The oldest records hold no medal, so it is also worked out from the best time. */
function medalsIn({ best, medal, aidedMedal }: LevelRecord): Pick<LevelRecord, 'medal' | 'aidedMedal'> {
  const ofBest = best && medalFor(best.ticks, best.parTicks);
  return best?.marks.length
    ? { medal, aidedMedal: bestMedal(aidedMedal, ofBest) }
    : { medal: bestMedal(medal, ofBest), aidedMedal };
}

/** Nothing is written unless it adds to the level's record. */
export function keepRecord(profile: Profile, level: Level, part: Partial<LevelRecord> = {}): void {
  const [id, record] = [levelIdOf(level), { ...FRESH_RECORD, ...part }];
  const old = profile.recordOf(id);
  if (JSON.stringify(mergedRecord(old, record)) !== JSON.stringify(old)) void profile.save({ to: 'level', id, record });
}

export interface RecordedWin {
  readonly isNewBest: boolean;
  /** Resolves when the solver has given par, and the medal and the mark that depend on it are stored. */
  readonly judged: Promise<unknown>;
}

/** Stores the win that the recorder has just made. */
export function recordWin(surroundings: Surroundings, { leg, game }: Recorder, how: HowWon): RecordedWin {
  const { profile } = surroundings;
  const { level } = leg;
  const old = recordOn(profile, level);
  const time = how.isClean && how.mode !== 'puzzle' ? timeOf(leg, how.isSlowed) : null;
  const best = time && (!old.best || isBetter(time, old.best)) ? time : null;
  const changes = usualModeOf(level) === 'puzzle' ? (how.changeCount ?? changesMadeIn(leg)) : null;
  keepRecord(profile, level, { ...medalsIn(old), best, gems: game.stage.gemsHeld, changes });
  const judged = Promise.all([time && awardMedal(surroundings, leg, time), learnParChanges(surroundings, level)]);
  return { isNewBest: best !== null, judged };
}

/**
 * Fills in what the solver had not yet said when the game was last closed. A puzzle that was won before changes were
 * counted gets those of its best time's replay.
 */
export async function completeRecords(surroundings: Surroundings, levels: readonly Level[]): Promise<void> {
  const { profile } = surroundings;
  for (const level of levels) {
    const { best, changes } = recordOn(profile, level);
    const lacksChanges = changes === null && usualModeOf(level) === 'puzzle';
    const leg = best?.parTicks === null || lacksChanges ? storedReplay(best?.replay)?.legs[0] : undefined;
    if (leg && lacksChanges) keepRecord(profile, level, { changes: changesMadeIn(leg) });
    if (leg && best?.parTicks === null) await awardMedal(surroundings, { level, seed: leg.seed }, best);
    await learnParChanges(surroundings, level);
  }
}

/** Where the solver finds no win, the fewest changes that anybody knows of are his own. */
async function learnParChanges({ profile, parChangesOf }: Surroundings, level: Level): Promise<void> {
  const { changes, parChanges: known } = recordOn(profile, level);
  if (changes === null || known !== null) return;
  const parChanges = await parChangesOf(level);
  if (parChanges !== undefined) keepRecord(profile, level, { parChanges: parChanges ?? changes });
}

async function awardMedal(
  { profile, parOf }: Surroundings,
  leg: Pick<Leg, 'level' | 'seed'>,
  time: BestTime,
): Promise<void> {
  const parTicks = await parOf(leg);
  if (parTicks === null) return;
  const best = { ...time, parTicks };
  keepRecord(profile, leg.level, { ...medalsIn({ ...FRESH_RECORD, best }), best });
}

function timeOf(leg: Leg, isSlowed: boolean): BestTime {
  const replay = new Recorder([leg], 1, () => leg.seed, [leg]).toReplay();
  const marks = marksOf({ isSlowed, assists: leg.switches?.flatMap(({ assists }) => assists) ?? [] });
  return { ticks: replay.result.ticks, parTicks: null, marks, replay: makeReplay(replay) };
}
