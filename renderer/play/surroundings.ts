import type { Level } from '../../app/game/level.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import { SEED_COUNT } from '../../app/game/rules.ts';
import type { Surroundings } from '../../app/play/records.ts';
import { shippedPacks } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { askSolver, inTurn } from '../workers/solver.ts';

type SeededLevel = Pick<Leg, 'level' | 'seed'>;

/** Draws one of the seeds that `ricky check` proves. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * SEED_COUNT);
}

/** Null if no par was found or the solver failed. It is then asked for again when the game next starts. */
export function parOf({ level, seed }: SeededLevel, signal?: AbortSignal): Promise<number | null> {
  return inTurn(() => askSolver('parTicksOf', [level, seed], signal), signal).catch(() => null);
}

function winnableSeed({ level, seed }: SeededLevel): Promise<number> {
  return inTurn(() => askSolver('winnableSeed', [level, seed])).catch(() => seed);
}

/** A puzzle asks when it opens and again when it is won, so the last answer is kept. */
let lastAnswer: { readonly id: string; readonly parChanges: number | null } | undefined;

export function parChangesOf(level: Level, signal?: AbortSignal): Promise<number | null | undefined> {
  const id = levelIdOf(level);
  const ask = async (): Promise<number | null> => {
    if (lastAnswer?.id !== id) lastAnswer = { id, parChanges: await askSolver('parChangesOf', [level], signal) };
    return lastAnswer.parChanges;
  };
  return inTurn(ask, signal).catch(() => undefined);
}

export const surroundings: Surroundings = {
  profile,
  adventures: () => shippedPacks.peek(),
  drawSeed,
  parOf,
  parChangesOf,
  winnableSeed,
};
