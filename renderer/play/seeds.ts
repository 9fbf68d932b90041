import { SEED_COUNT } from '../../app/game/rules.ts';

/** One of the seeds that `ricky check` proves. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * SEED_COUNT);
}
