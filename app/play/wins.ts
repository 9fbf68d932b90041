import type { Pack } from '../game/pack.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import { awardFeats, type Feat } from './feats.ts';
import { type HowWon, isWon, recordWin, type Surroundings } from './records.ts';
import { type Outfit, outfitsOpenedBy, shippedIn, tallyOf } from './tallies.ts';
import { followPack } from './unlocking.ts';

/** What a win has earned, for the panel that follows it. */
export interface News {
  readonly isNewBest: boolean;
  readonly feats: readonly Feat[];
  readonly outfit?: Outfit;
}

export const NO_NEWS: News = { isNewBest: false, feats: [] };

export interface Circumstances extends HowWon {
  readonly isFirstTry: boolean;
  /** In a run: the levels in a row, up to this one, that were won cleanly. */
  readonly unhurtLevels: number;
}

/** Stores the record, progress and feats for the level that the recorder has just won. */
export function settleWin(surroundings: Surroundings, pack: Pack, recorder: Recorder, how: Circumstances): News {
  const { profile } = surroundings;
  const outfits = (): Outfit[] => outfitsOpenedBy(tallyOf(profile, shippedIn(pack)).gems);
  const [before, isFirstSight] = [outfits(), how.isFirstTry && how.isClean && !isWon(profile, recorder.leg.level)];
  const isNewBest = recordWin(surroundings, recorder, how);
  followPack(profile, pack);
  const feats = awardFeats(profile, pack, { recorder, isFirstSight, unhurtLevels: how.unhurtLevels });
  return { isNewBest, feats, outfit: outfits().find((outfit) => !before.includes(outfit)) };
}
