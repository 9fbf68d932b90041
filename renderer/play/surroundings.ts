import type { Leg } from '../../app/game/replay/replay.ts';
import { SEED_COUNT } from '../../app/game/rules.ts';
import type { Surroundings } from '../../app/play/records.ts';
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

export const surroundings: Surroundings = { profile, drawSeed, parOf, winnableSeed };
