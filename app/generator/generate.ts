import type { IdeaId } from '../game/ideas/table.ts';
import type { Level } from '../game/level.ts';
import type { LevelCheck } from '../solver/check-level.ts';
import { levelOf } from './assess.ts';
import { drawBrief, leadFor, limitsFor, shunnedBy } from './briefs.ts';
import { Dice } from './dice.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { drawSetting } from './names.ts';
import { type Effort, searchForRoom } from './search.ts';

const EFFORTS: Readonly<Record<Difficulty, Effort>> = {
  easy: { searching: 60_000, improving: 30_000, paring: 8000 },
  medium: { searching: 120_000, improving: 50_000, paring: 15_000 },
  hard: { searching: 200_000, improving: 60_000, paring: 25_000 },
};

/** For ideas that somebody has asked for, which may not fit in one room. It is about half a minute of work. */
export const MOST_WORK_FOR_CHOSEN_IDEAS = 5_000_000;

export interface Generated {
  readonly level: Level;
  readonly check: LevelCheck;
  /** All that it is proven to need. */
  readonly ideas: readonly IdeaId[];
}

/** Told the number of each attempt as it begins, from 1. */
export type OnAttempt = (attempt: number) => void;

/** The same room for a seed on every machine. It makes attempt after attempt until one gives a proven room. */
export function generateLevel(seed: number, difficulty: Difficulty, onAttempt?: OnAttempt): Generated {
  const lead = leadFor(seed, difficulty);
  return generate(seed, difficulty, [lead], shunnedBy(lead), Number.POSITIVE_INFINITY, onAttempt) as Generated;
}

/** A room that needs all these ideas. Undefined if none is found within the budget. */
export function generateLevelWith(
  ideas: readonly IdeaId[],
  seed: number,
  difficulty: Difficulty,
  onAttempt?: OnAttempt,
  mostWork = MOST_WORK_FOR_CHOSEN_IDEAS,
): Generated | undefined {
  return generate(seed, difficulty, ideas, [], mostWork, onAttempt);
}

function generate(
  seed: number,
  difficulty: Difficulty,
  given: readonly IdeaId[],
  shunned: readonly IdeaId[],
  mostWork: number,
  onAttempt?: OnAttempt,
): Generated | undefined {
  const dice = new Dice(seed, DIFFICULTIES.indexOf(difficulty));
  for (let [attempt, work] = [1, 0]; work < mostWork; attempt++) {
    onAttempt?.(attempt);
    const brief = drawBrief(given, shunned, difficulty, dice, attempt);
    const { room, work: spent } = searchForRoom(brief, limitsFor(brief), EFFORTS[difficulty], dice);
    if (room)
      return { level: { ...levelOf(room.candidate.grid), ...drawSetting(dice) }, check: room.check, ideas: room.ideas };
    work += spent;
  }
  return undefined;
}
