import { chapterOf } from '../game/campaign.ts';
import { nameOfEvent } from '../game/events.ts';
import { levelIdOf } from '../game/level-id.ts';
import { OPENED_ID, type Pack } from '../game/pack.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import { CELL_PX, TICKS_PER_SECOND } from '../game/rules.ts';
import type { Profile } from '../profile/profile.ts';
import { bestOn } from './records.ts';
import { changesIn, type Played } from './retrace.ts';
import { byChapter, shippedIn, type Tally, tallyOf } from './tallies.ts';

/** What happened in the life that won a level. */
interface Winning {
  readonly count: (eventName: string) => number;
  readonly longestFallPx: number;
  readonly longestRestTicks: number;
  readonly ticks: number;
  readonly woreCrate: boolean;
  readonly wasReversed: boolean;
}

interface Facts {
  readonly story: string;
  readonly whole: Tally;
  readonly worlds: readonly Tally[];
  readonly hasMatchedPar: boolean;
  /** The next fields are set only just after a shipped level has been won. */
  readonly win?: Winning;
  readonly isFirstSight?: boolean;
  readonly lives?: number;
  /** How many levels of its world the run has won without losing a life, and how many there are. */
  readonly unhurt?: readonly [levels: number, of: number];
  readonly isOwnLevel?: boolean;
}

const isDone = ({ won, levelCount }: Tally): boolean => levelCount > 0 && won === levelCount;
const medalsIn = ({ medals }: Tally): number => medals.gold + medals.silver + medals.bronze;

/** A feat's id is stored in profiles, so it must never be renamed. */
const TESTS = {
  'first-door': ({ whole }) => whole.won > 0,
  'whole-world': ({ worlds }) => worlds.some(isDone),
  'golden-key': ({ story, whole }) => story === 'campaign' && isDone(whole),
  'lost-star': ({ story, whole }) => story === 'star' && isDone(whole),
  'ten-gems': ({ whole }) => whole.gems >= 10,
  'world-of-gems': ({ worlds }) => worlds.some(({ gems, gemCount }) => gemCount > 0 && gems === gemCount),
  'every-gem': ({ whole }) => whole.gemCount > 0 && whole.gems === whole.gemCount,
  'first-gold': ({ whole }) => whole.medals.gold > 0,
  'thirty-medals': ({ whole }) => medalsIn(whole) >= 30,
  'world-of-gold': ({ worlds }) => worlds.some(({ medals, levelCount }) => medals.gold === levelCount),
  'on-par': ({ hasMatchedPar }) => hasMatchedPar,
  'clear-head': ({ win, isFirstSight }) =>
    isFirstSight && win && win.count('lever-thrown') + win.count('crate-landed') + win.count('bridge-fell') >= 6,
  'never-still': ({ win }) => win && win.ticks >= 20 * TICKS_PER_SECOND && win.longestRestTicks <= 6,
  'long-drop': ({ win }) => win && win.longestFallPx >= 15 * CELL_PX,
  splinters: ({ win }) => win && win.count('crate-smashed') > 0,
  'hard-hat': ({ win }) => win?.woreCrate,
  'no-way-back': ({ win }) => win && win.count('bridge-fell') >= 5,
  backwards: ({ win }) => win?.wasReversed,
  'spare-lives': ({ lives = 0 }) => lives >= 5,
  'not-a-scratch': ({ unhurt }) => unhurt && unhurt[0] === unhurt[1],
  'own-work': ({ isOwnLevel }) => isOwnLevel,
} satisfies Record<string, (facts: Facts) => boolean | undefined>;

export type Feat = keyof typeof TESTS;
export const FEATS = Object.keys(TESTS) as Feat[];

/** A time this close to par counts as par, to allow for human reactions. */
const PAR_GRACE_TICKS = TICKS_PER_SECOND / 10;

export interface JustWon {
  readonly recorder: Recorder;
  /** Whether it was won at the first try, with no help, and never before. */
  readonly isFirstSight: boolean;
  /** The levels in a row, up to this one, that a run has won with no life lost and no help. */
  readonly unhurtLevels: number;
}

/** Stores the feats that he has earned in the pack, and returns those that are new. */
export function awardFeats(profile: Profile, pack: Pack, justWon?: JustWon): Feat[] {
  const levels = shippedIn(pack);
  const facts: Facts = {
    story: pack.story,
    // An edited level is in the level count but cannot add to the tally, so the pack cannot be completed.
    whole: {
      ...tallyOf(profile, levels),
      levelCount: pack.files.filter((file) => file.isShipped || file.isEdited).length,
    },
    worlds: byChapter(levels).map((world) => tallyOf(profile, world.levels)),
    hasMatchedPar: levels.some(({ level }) => {
      const best = bestOn(profile, level);
      return best?.parTicks && best.marks.length === 0 && best.ticks <= best.parTicks + PAR_GRACE_TICKS;
    }),
    ...(justWon && factsOfWin(pack, justWon)),
  };
  const held = profile.read('logbook').feats;
  const feats = FEATS.filter((feat) => !held.includes(feat) && TESTS[feat](facts));
  if (feats.length > 0) void profile.save({ to: 'logbook', logbook: { feats } });
  return feats;
}

function factsOfWin(pack: Pack, { recorder: { leg, game }, isFirstSight, unhurtLevels }: JustWon): Partial<Facts> {
  const levels = shippedIn(pack);
  const entry = levels.find(({ level }) => levelIdOf(level) === levelIdOf(leg.level));
  if (!entry) return { isOwnLevel: pack.id !== OPENED_ID };
  const world = levels.filter((each) => chapterOf(each).firstNumber === chapterOf(entry).firstNumber);
  const unhurt = [Math.min(unhurtLevels, world.indexOf(entry) + 1), world.length] as const;
  return { win: winningOf(leg), isFirstSight, lives: game.lives, unhurt };
}

function winningOf(leg: Played): Winning {
  const fresh = { longestFallPx: 0, longestRestTicks: 0, ticks: 0, woreCrate: false, wasReversed: false };
  let [seen, types] = [{ ...fresh }, [] as string[]];
  let [fallPx, restTicks, before] = [0, 0, { x: 0, y: 0, effect: null as string | null }];
  changesIn(leg, ({ stage: { hero, terrain } }, events) => {
    if (events.some(({ type }) => type === 'respawned')) [seen, types] = [{ ...fresh }, []];
    types.push(...events.map(nameOfEvent));
    fallPx = hero.stance === 'falling' ? fallPx + hero.stepsPerTick : 0;
    restTicks = hero.x === before.x && hero.y === before.y ? restTicks + 1 : 0;
    seen.ticks++;
    seen.longestFallPx = Math.max(seen.longestFallPx, fallPx);
    seen.longestRestTicks = Math.max(seen.longestRestTicks, restTicks);
    seen.woreCrate ||= terrain.hasCrate(hero.cell.column, hero.cell.row - 1);
    // Entering the door ends any effect, so look at the tick before.
    seen.wasReversed = before.effect === 'reversed';
    before = { x: hero.x, y: hero.y, effect: hero.effect };
  });
  return { ...seen, count: (type) => types.filter((each) => each === type).length };
}
