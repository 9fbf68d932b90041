import type { Leg } from '../../app/game/replay/replay.ts';
import { SEED_COUNT } from '../../app/game/rules.ts';
import type { Surroundings } from '../../app/play/records.ts';
import { profile } from '../host/profile.ts';
import { askSolver, inTurn } from '../workers/solver.ts';

/** One of the seeds that `ricky check` proves. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * SEED_COUNT);
}

export async function parOf(
  { level, seed }: Pick<Leg, 'level' | 'seed'>,
  signal?: AbortSignal,
): Promise<number | null> {
  return (await inTurn(() => askSolver('solveLevel', [level, seed], signal), signal)).ticks;
}

export const surroundings: Surroundings = { profile, drawSeed, parOf };
