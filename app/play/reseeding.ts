import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import type { Surroundings } from './records.ts';

/**
 * Play starts without waiting for the solver. If the solver then proves that the seed cannot be won, this restarts the
 * level on another seed, and returns the new start.
 */
export async function reseedIfLost(
  recorder: Recorder,
  { winnableSeed }: Surroundings,
): Promise<GameSnapshot | undefined> {
  const { game } = recorder;
  const { stage } = game;
  if (!stage.hasChance || stage.ticks > 0) return undefined;
  const start = game.snapshot();
  const seed = await winnableSeed({ level: stage.level, seed: stage.seed });
  if (seed === start.seed || game.stage !== stage || game.outcome === 'won') return undefined;
  recorder.rewindTo({ ...start, seed });
  return game.snapshot();
}
