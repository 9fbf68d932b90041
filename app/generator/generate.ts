import type { IdeaId } from '../game/ideas/table.ts';
import type { Level } from '../game/level.ts';
import type { LevelCheck } from '../solver/check-level.ts';
import { levelOf } from './assess.ts';
import { drawBrief, GRADES, leadFor, limitsFor, shunnedBy } from './briefs.ts';
import { Dice } from './dice.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { drawSetting } from './names.ts';
import { type Effort, type ProvenRoom, searchForRoom } from './search.ts';

/** Once `patience` is spent, a room that meets the standards will do, even if a careless player does better than was hoped. */
const EFFORTS: Readonly<Record<Difficulty, Effort & { readonly patience: number }>> = {
  easy: { searching: 50_000, improving: 30_000, patience: 160_000 },
  medium: { searching: 70_000, improving: 90_000, patience: 300_000 },
  hard: { searching: 90_000, improving: 160_000, patience: 600_000 },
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
  const [effort, { odds }] = [EFFORTS[difficulty], GRADES[difficulty]];
  let best: ProvenRoom | undefined;
  for (let [attempt, work] = [1, 0]; work < (best ? effort.patience : mostWork); attempt++) {
    onAttempt?.(attempt);
    const brief = drawBrief(given, shunned, difficulty, dice, attempt);
    const { room, work: spent } = searchForRoom(brief, limitsFor(brief, dice, attempt), effort, dice);
    work += spent;
    if (room && room.odds > (best?.odds ?? 0)) best = room;
    if (best && best.odds >= odds.least) break;
  }
  return best && { level: { ...levelOf(best.grid), ...drawSetting(dice) }, check: best.check, ideas: best.ideas };
}
