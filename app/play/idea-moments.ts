// The ideas in his logbook. Each is kept with the win in which he first used it, which holds its own copy of the level.

import { worldOf } from '../game/campaign.ts';
import { makeReplay, storedReplay } from '../game/formats/replay-text.ts';
import { IDEA_IDS, type IdeaId } from '../game/ideas/table.ts';
import { Recorder } from '../game/replay/recorder.ts';
import type { Leg, Replay } from '../game/replay/replay.ts';
import { MAX_LIVES } from '../game/rules.ts';
import type { Profile } from '../profile/profile.ts';
import { ideasIn } from './ideas-found.ts';

export interface IdeasOfWin {
  /** In the order in which they happened. */
  readonly ideas: readonly IdeaId[];
  /** Those of them that were not in his logbook before. */
  readonly newIdeas: readonly IdeaId[];
}

export interface IdeaMoment {
  readonly replay: Replay;
  /** When the idea happens in it. */
  readonly tick: number;
}

export function ideasInLogbook(profile: Profile): IdeaId[] {
  const { found } = profile.read('ideas');
  return IDEA_IDS.filter((id) => found[id]);
}

/** Call it with a leg that he has won. Only a win counts, so that merely blundering about finds nothing. */
export function keepIdeasOf(profile: Profile, leg: Leg): IdeasOfWin {
  // Nothing under the first rules can change, so their long runs need not be played again.
  const ticks = leg.level.rules ? ideasIn(leg) : new Map<IdeaId, number>();
  const fresh = [...ticks].filter(([id]) => !profile.read('ideas').found[id]);
  if (fresh.length > 0) {
    const replay = makeReplay(new Recorder([leg], MAX_LIVES, () => leg.seed, [leg]).toReplay());
    const found = Object.fromEntries(fresh.map(([id, tick]) => [id, { replay, tick, world: worldOf(leg) }]));
    void profile.save({ to: 'ideas', found });
  }
  return { ideas: [...ticks.keys()], newIdeas: fresh.map(([id]) => id) };
}

/** Undefined if he has not found the idea, or its replay has been damaged. */
export function momentOf(profile: Profile, id: IdeaId): IdeaMoment | undefined {
  const kept = profile.read('ideas').found[id];
  const replay = storedReplay(kept?.replay);
  if (!kept || !replay) return undefined;
  const legs = replay.legs.map((leg) => ({ ...leg, level: { ...leg.level, world: kept.world } }));
  return { replay: { ...replay, legs }, tick: kept.tick };
}

/** With more names than this, none of them is read. */
const MOST_NAMED = 3;

/** The ideas that a win's card names, with those that the room was made for first, and how many it only counts. */
export function headlineOf(
  ideas: readonly IdeaId[],
  needs: readonly IdeaId[] = [],
): { ideas: IdeaId[]; unnamed: number } {
  const ordered = ideas.toSorted((a, b) => Number(needs.includes(b)) - Number(needs.includes(a)));
  const named = ordered.slice(0, MOST_NAMED);
  return { ideas: named, unnamed: ideas.length - named.length };
}
