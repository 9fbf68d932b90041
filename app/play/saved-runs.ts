import { isSigned, tableIn } from '../profile/high-scores.ts';
import type { Profile } from '../profile/profile.ts';
import { type Kept, keptIn } from '../profile/slot.ts';

/** The runs of a pack that can be continued, the latest first. */
export function savedRuns(profile: Profile, packId: string): Kept<'runs'>[] {
  return keptIn(profile, 'runs', packId).filter((run) => !hasEnded(profile, run));
}

/** Runs whose score was stored just before the game closed, so that their slots were never emptied. */
export function leftoverRuns(profile: Profile, packId: string): Kept<'runs'>[] {
  return keptIn(profile, 'runs', packId).filter((run) => hasEnded(profile, run));
}

/** Storing the score is the one change that ends a run. Emptying its slot afterwards only tidies up. */
function hasEnded(profile: Profile, { owner, id, replay }: Kept<'runs'>): boolean {
  return isSigned(tableIn(profile, owner), { run: id, replay });
}
