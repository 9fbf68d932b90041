import type { Recorder } from '../game/replay/recorder.ts';
import type { Surroundings } from './records.ts';

/**
 * Play starts without waiting for the solver. If the solver then proves that the seed cannot be won, this gives the seed
 * to restart the level on.
 */
export async function betterSeedFor({ game }: Recorder, { winnableSeed }: Surroundings): Promise<number | undefined> {
  const { stage } = game;
  if (!stage.hasChance || stage.ticks > 0) return undefined;
  const seed = await winnableSeed({ level: stage.level, seed: stage.seed });
  return seed === stage.seed || game.stage !== stage || game.outcome === 'won' ? undefined : seed;
}
