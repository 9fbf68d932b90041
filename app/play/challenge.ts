import { type NumberedLevel, worldOf } from '../game/campaign.ts';
import { isCountedChange } from '../game/events.ts';
import { oneLine } from '../game/formats/fields.ts';
import { isLegendLine } from '../game/formats/legend.ts';
import { makeLevel } from '../game/formats/level-text.ts';
import { makeMoves, parseMoves, totalTicks } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { gameFor, type Leg, playLegs, type Replay } from '../game/replay/replay.ts';
import { MAX_LIVES, SEED_COUNT, TICKS_PER_SECOND } from '../game/rules.ts';
import type { FriendResult, SharedRun } from '../profile/documents.ts';
import { LONGEST_PLAYER_NAME } from '../profile/friends.ts';
import type { Profile } from '../profile/profile.ts';

export const MAX_RUN_MINUTES = 60;
const MAX_RUN_TICKS = MAX_RUN_MINUTES * 60 * TICKS_PER_SECOND;
/** Each tick looks through a run's changes of assists, so a run with very many would take long to check. */
const MOST_SWITCHES = 100;

/** A friend's result that has been verified, and the level that it is on. */
export interface Challenge {
  readonly levelId: string;
  readonly result: FriendResult;
}

export type RunFault = 'too-long' | 'unverified';

export function runOf(leg: Leg, how: Pick<SharedRun, 'name' | 'mode' | 'isHelped'>): SharedRun {
  return { ...how, seed: leg.seed, moves: makeMoves(leg.moves), switches: leg.switches ?? [] };
}

/**
 * The level as a challenge carries it. It names its world, since it goes without its pack. It has no legend, to be
 * short, and no notes, since they may give it away.
 */
export function challengeText(entry: NumberedLevel): string {
  const lines = makeLevel({ ...entry.level, world: worldOf(entry), notes: '' }).split('\n');
  return lines.filter((line) => !isLegendLine(oneLine(line))).join('\n');
}

/** Plays the run. It claims no result: its time and its changes are what the rules make of its moves. */
export function verifyRun(level: Level, run: SharedRun): FriendResult | RunFault {
  const parsed = parseMoves(run.moves);
  if ('error' in parsed) return parsed.isTooLong ? 'too-long' : 'unverified';
  const leg = legOf({ level, number: 1 }, run);
  if (totalTicks(leg.moves) > MAX_RUN_TICKS) return 'too-long';
  // The game deals no other seeds, so a run on another would have had better luck than the friend can.
  if (run.seed < 1 || run.seed > SEED_COUNT) return 'unverified';
  if (run.switches.length > MOST_SWITCHES) return 'unverified';

  const game = gameFor({ lives: MAX_LIVES, legs: [leg] });
  let changes = 0;
  game.subscribe({
    update: (_, events) => {
      if (events.some(({ type }) => type === 'respawned')) changes = 0;
      changes += events.filter(isCountedChange).length;
    },
  });
  if (!playLegs(game, [leg]) || game.outcome !== 'won') return 'unverified';
  const isHelped = run.isHelped || run.switches.some(({ assists }) => assists.length > 0);
  return { ...run, name: tidyName(run.name), isHelped, changes, ticks: totalTicks(leg.moves) };
}

/** One short line, without the marks that would turn the words round it right to left. */
export function tidyName(name: string): string {
  return [...oneLine(name.replace(/\p{Bidi_Control}/gu, ''))].slice(0, LONGEST_PLAYER_NAME).join('');
}

/** It has lives to spare, since a level of a run with three lives may have cost some. */
export function replayOf(entry: NumberedLevel, run: SharedRun): Replay {
  const played = { lives: MAX_LIVES, legs: [legOf(entry, run)] };
  const game = gameFor(played);
  let ticks = 0;
  playLegs(game, played.legs, () => ticks++);
  return { ...played, result: { outcome: game.outcome, score: game.score, ticks } };
}

function legOf(entry: NumberedLevel, { seed, moves, switches }: SharedRun): Leg {
  const parsed = parseMoves(moves);
  return { ...entry, seed, moves: 'moves' in parsed ? parsed.moves : [], ...(switches.length > 0 && { switches }) };
}

/** Puzzles come before races, and the best of each first. */
export function friendsOn(profile: Profile, level: Level): readonly FriendResult[] {
  return profile.read('friends').levels[levelIdOf(level)] ?? [];
}

export function keepChallenge(profile: Profile, { levelId, result }: Challenge): void {
  void profile.save({ to: 'friends', levels: { [levelId]: [result] } });
}
