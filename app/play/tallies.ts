import { chapterOf } from '../game/campaign.ts';
import { cellsWith, SYMBOLS } from '../game/level.ts';
import { type Pack, type PackLevel, playableLevels } from '../game/pack.ts';
import type { Chapter } from '../game/worlds.ts';
import { MEDALS, type Medal } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { OUTFITS, type Outfit } from './outfits.ts';
import { usualModeOf } from './play-mode.ts';
import { marksEarned } from './puzzle-marks.ts';
import { bestOn, gemsOn, isWon, medalOn } from './records.ts';

/** What a player has done in some levels. */
export interface Tally {
  readonly levelCount: number;
  readonly won: number;
  readonly gemCount: number;
  readonly gems: number;
  /** The puzzles, and how many of them he has solved with the fewest changes. */
  readonly puzzleCount: number;
  readonly fewest: number;
  readonly medals: Readonly<Record<Medal, number>>;
  /** The sum of his best times. */
  readonly bestTicks: number;
}

export function gemCountOf({ level }: PackLevel): number {
  return cellsWith(level.grid, SYMBOLS.gem).length;
}

export function tallyOf(profile: Profile, levels: readonly PackLevel[]): Tally {
  const sum = (count: (entry: PackLevel) => number | boolean): number =>
    levels.reduce((total, entry) => total + Number(count(entry)), 0);
  const medals = MEDALS.map((medal) => [medal, sum(({ level }) => medalOn(profile, level)?.medal === medal)]);
  return {
    levelCount: levels.length,
    won: sum(({ level }) => isWon(profile, level)),
    gemCount: sum(gemCountOf),
    gems: sum(({ level }) => gemsOn(profile, level)),
    puzzleCount: sum(({ level }) => usualModeOf(level) === 'puzzle'),
    fewest: sum(({ level }) => marksEarned(profile, level).includes('fewest')),
    medals: Object.fromEntries(medals),
    bestTicks: sum(({ level }) => bestOn(profile, level)?.ticks ?? 0),
  };
}

export function byChapter<Entry extends PackLevel>(levels: readonly Entry[]): { chapter: Chapter; levels: Entry[] }[] {
  const groups: { chapter: Chapter; levels: Entry[] }[] = [];
  for (const entry of levels) {
    const [chapter, last] = [chapterOf(entry), groups.at(-1)];
    if (last?.chapter.firstNumber === chapter.firstNumber) last.levels.push(entry);
    else groups.push({ chapter, levels: [entry] });
  }
  return groups;
}

/** The levels that came with the game. Only their gems open outfits, since a player could fill a level with gems. */
export function shippedIn(pack: Pack): PackLevel[] {
  const shipped = new Set(pack.files.flatMap(({ isShipped, fileName }) => (isShipped ? fileName : [])));
  return playableLevels(pack).filter(({ fileName }) => shipped.has(fileName));
}

/** The gems that he has won in these packs' shipped levels. A pack that is given twice counts once. */
export function shippedGemsIn(profile: Profile, packs: readonly Pack[]): number {
  const distinct = new Map(packs.map((pack) => [pack.id, pack]));
  return [...distinct.values()].flatMap(shippedIn).reduce((gems, { level }) => gems + gemsOn(profile, level), 0);
}

export function outfitsOpenedBy(gems: number): Outfit[] {
  return (Object.keys(OUTFITS) as Outfit[]).filter((outfit) => OUTFITS[outfit] <= gems);
}
