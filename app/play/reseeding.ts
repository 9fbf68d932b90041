import type { GameSnapshot } from '../game/control/game-controller.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import type { Surroundings } from './records.ts';

/**
 * For a level that has just been dealt. Play does not wait for the solver, so if the seed turns out to be one that cannot
 * be won, the level starts afresh on another. Returns that start.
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
