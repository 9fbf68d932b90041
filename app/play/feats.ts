import { chapterOf } from '../game/campaign.ts';
import { nameOfEvent } from '../game/events.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { isKeepable, type Pack, type PackLevel } from '../game/pack.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import { CELL_PX, TICKS_PER_SECOND } from '../game/rules.ts';
import type { Medal } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import type { PlayMode } from './play-mode.ts';
import { bestOn, type Surroundings, unaidedMedalOn } from './records.ts';
import { changesIn, type Played } from './retrace.ts';
import { byChapter, shippedGemsIn, shippedIn, type Tally, tallyOf } from './tallies.ts';

/** What happened in the life that won a level. */
interface Winning {
  readonly count: (eventName: string) => number;
  readonly changeCount: number;
  readonly longestFallPx: number;
  readonly longestRestTicks: number;
  readonly ticks: number;
  readonly woreCrate: boolean;
  readonly wasReversed: boolean;
}

/** A feat is given only for what its words say. Those about a world or an adventure count shipped levels alone. */
interface Facts {
  readonly story?: string;
  readonly whole?: Tally;
  readonly worlds?: readonly Tally[];
  /** In all the shipped adventures. */
  readonly gems?: number;
  /** The medals won at full speed with no assist: on the level just won, in the adventure, and in each of its worlds. */
  readonly medal?: Medal | null;
  readonly medals?: readonly (Medal | null)[];
  readonly worldMedals?: readonly (readonly (Medal | null)[])[];
  readonly hasMatchedPar?: boolean;
  /** The next fields are set only just after a level has been won. */
  readonly win?: Winning;
  readonly isTimed?: boolean;
  readonly isFirstSight?: boolean;
  readonly lives?: number;
  /** How many levels of its world the run has won without losing a life, and how many there are. */
  readonly unhurt?: readonly [levels: number, of: number];
  readonly isFromOwnFolder?: boolean;
}

const isDone = (tally: Tally | undefined): boolean => !!tally?.levelCount && tally.won === tally.levelCount;
const hasEveryGem = (tally: Tally | undefined): boolean => !!tally?.gemCount && tally.gems === tally.gemCount;

/** A feat's id is stored in profiles, so it must never be renamed. */
const TESTS = {
  'first-door': ({ win, whole }) => !!win || !!whole?.won,
  'whole-world': ({ worlds }) => worlds?.some(isDone),
  'golden-key': ({ story, whole }) => story === 'campaign' && isDone(whole),
  'lost-star': ({ story, whole }) => story === 'star' && isDone(whole),
  'sleeping-garden': ({ story, whole }) => story === 'garden' && isDone(whole),
  'ten-gems': ({ gems = 0 }) => gems >= 10,
  'world-of-gems': ({ worlds }) => worlds?.some(hasEveryGem),
  'every-gem': ({ whole }) => hasEveryGem(whole),
  'first-gold': ({ medal, medals }) => medal === 'gold' || medals?.includes('gold'),
  'thirty-medals': ({ medals = [] }) => medals.filter(Boolean).length >= 30,
  'world-of-gold': ({ worldMedals }) => worldMedals?.some((medals) => medals.every((medal) => medal === 'gold')),
  'on-par': ({ hasMatchedPar }) => hasMatchedPar,
  'clear-head': ({ win, isFirstSight }) => isFirstSight && win && win.changeCount >= 6,
  // Time stands still in a puzzle while he thinks, so there it would be no feat.
  'never-still': ({ win, isTimed }) =>
    isTimed && win && win.ticks >= 20 * TICKS_PER_SECOND && win.longestRestTicks <= 6,
  'long-drop': ({ win }) => win && win.longestFallPx >= 15 * CELL_PX,
  splinters: ({ win }) => win && win.count('crate-smashed') > 0,
  'hard-hat': ({ win }) => win?.woreCrate,
  'no-way-back': ({ win }) => win && win.count('bridge-fell') >= 5,
  backwards: ({ win }) => win?.wasReversed,
  'spare-lives': ({ lives = 0 }) => lives >= 5,
  'not-a-scratch': ({ unhurt }) => unhurt && unhurt[0] === unhurt[1],
  'own-work': ({ isFromOwnFolder }) => isFromOwnFolder,
} satisfies Record<string, (facts: Facts) => boolean | undefined>;

export type Feat = keyof typeof TESTS;
export const FEATS = Object.keys(TESTS) as Feat[];

/** A time this close to par counts as par, to allow for human reactions. */
const PAR_GRACE_TICKS = TICKS_PER_SECOND / 10;

export interface JustWon {
  readonly recorder: Recorder;
  readonly mode: PlayMode;
  /** Whether it was won at the first try, with no help, and never before. */
  readonly isFirstSight: boolean;
  /** The levels in a row, up to this one, that a run has won with no life lost and no help. */
  readonly unhurtLevels: number;
}

/** Stores the feats that he has earned in the pack, and returns those that are new. */
export function awardFeats({ profile, adventures }: Surroundings, pack: Pack, justWon?: JustWon): Feat[] {
  const levels = shippedIn(pack);
  return award(profile, {
    story: pack.story,
    // An edited level is in the level count but cannot add to the tally, so the pack cannot be completed.
    whole: {
      ...tallyOf(profile, levels),
      levelCount: pack.files.filter((file) => file.isShipped || file.isEdited).length,
    },
    worlds: byChapter(levels).map((world) => tallyOf(profile, world.levels)),
    gems: shippedGemsIn(profile, [...adventures(), pack]),
    ...factsOfTimes(profile, pack),
    ...(justWon && factsOfWin(pack, justWon)),
  });
}

/** Call it when the solver has given par for a level that he has just won. */
export function awardMedalFeats(profile: Profile, pack: Pack, level: Level): Feat[] {
  return award(profile, factsOfTimes(profile, pack, level));
}

function award(profile: Profile, facts: Facts): Feat[] {
  const held = profile.read('logbook').feats;
  const feats = FEATS.filter((feat) => !held.includes(feat) && TESTS[feat](facts));
  if (feats.length > 0) void profile.save({ to: 'logbook', logbook: { feats } });
  return feats;
}

function factsOfTimes(profile: Profile, pack: Pack, justWon?: Level): Facts {
  const levels = shippedIn(pack);
  const medalsOn = (entries: readonly PackLevel[]): (Medal | null)[] =>
    entries.map(({ level }) => unaidedMedalOn(profile, level));
  const isOnPar = (level: Level): boolean => {
    const best = bestOn(profile, level);
    return !!best?.parTicks && best.marks.length === 0 && best.ticks <= best.parTicks + PAR_GRACE_TICKS;
  };
  return {
    medal: justWon && unaidedMedalOn(profile, justWon),
    medals: medalsOn(levels),
    worldMedals: byChapter(levels).map((world) => medalsOn(world.levels)),
    hasMatchedPar: (justWon && isOnPar(justWon)) || levels.some(({ level }) => isOnPar(level)),
  };
}

function factsOfWin(pack: Pack, { recorder: { leg, game }, mode, isFirstSight, unhurtLevels }: JustWon): Facts {
  const levels = shippedIn(pack);
  const entry = levels.find(({ level }) => levelIdOf(level) === levelIdOf(leg.level));
  const lives = mode === 'three-lives' ? game.lives : undefined;
  const facts = { win: winningOf(leg), isTimed: mode !== 'puzzle', isFirstSight, lives };
  if (!entry) return { ...facts, isFromOwnFolder: !isKeepable(pack) };
  const world = levels.filter((each) => chapterOf(each).firstNumber === chapterOf(entry).firstNumber);
  return { ...facts, unhurt: [Math.min(unhurtLevels, world.indexOf(entry) + 1), world.length] };
}

function winningOf(leg: Played): Winning {
  const fresh = { longestFallPx: 0, longestRestTicks: 0, ticks: 0, woreCrate: false, wasReversed: false };
  let [seen, types] = [{ ...fresh }, [] as string[]];
  let [fallPx, restTicks, before] = [0, 0, { x: 0, y: 0, effect: null as string | null }];
  const changes = changesIn(leg, ({ stage: { hero, terrain } }, events) => {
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
  const changeCount = changes.filter(({ event }) => event.isCounted).length;
  return { ...seen, changeCount, count: (type) => types.filter((each) => each === type).length };
}
