import type { Pack } from '../game/pack.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import { awardFeats, awardMedalFeats, type Feat } from './feats.ts';
import { type IdeasOfWin, keepIdeasOf } from './idea-moments.ts';
import type { Outfit } from './outfits.ts';
import { type HowWon, isWon, recordWin, type Surroundings } from './records.ts';
import { outfitsOpenedBy, shippedGemsIn } from './tallies.ts';
import { followPack } from './unlocking.ts';

/** What a win has earned, for the panel that follows it. */
export interface News extends IdeasOfWin {
  readonly isFirstWin: boolean;
  readonly isNewBest: boolean;
  /** Whether the level was slowed or assisted. */
  readonly isAided: boolean;
  readonly feats: readonly Feat[];
  /** The feats that had to wait for the solver's par. */
  readonly laterFeats?: Promise<readonly Feat[]>;
  readonly outfit?: Outfit;
}

export const NO_NEWS: News = {
  isFirstWin: false,
  isNewBest: false,
  isAided: false,
  feats: [],
  ideas: [],
  newIdeas: [],
};

export interface Circumstances extends HowWon {
  readonly isFirstTry: boolean;
  /** In a run: the levels in a row, up to this one, that were won cleanly. */
  readonly unhurtLevels: number;
}

/** Stores the record, progress and feats for the level that the recorder has just won. */
export function settleWin(surroundings: Surroundings, pack: Pack, recorder: Recorder, how: Circumstances): News {
  const { profile } = surroundings;
  const { level, switches } = recorder.leg;
  const outfits = (): Outfit[] => outfitsOpenedBy(shippedGemsIn(profile, [...surroundings.adventures(), pack]));
  const before = outfits();
  const isFirstWin = !isWon(profile, level);
  const isFirstSight = isFirstWin && how.isFirstTry && how.isClean && !switches?.length;
  const { isNewBest, judged } = recordWin(surroundings, recorder, how);
  followPack(profile, pack);
  return {
    isFirstWin,
    isNewBest,
    ...keepIdeasOf(profile, recorder.leg),
    isAided: how.isSlowed || !!switches?.length,
    feats: awardFeats(surroundings, pack, { recorder, mode: how.mode, isFirstSight, unhurtLevels: how.unhurtLevels }),
    laterFeats: judged.then(() => awardMedalFeats(profile, pack, level)),
    outfit: outfits().find((outfit) => !before.includes(outfit)),
  };
}
