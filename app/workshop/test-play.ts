import type { Level, Trial } from '../game/level.ts';
import { Stage } from '../game/stage.ts';
import { changesIn, type Played } from '../play/retrace.ts';

/** The level with Ricky starting in another cell. Undefined if that cell is solid. */
export function withTrial(level: Level, trial: Trial): Level | undefined {
  const { column, row } = trial.cell;
  return new Stage(level, 1).terrain.isSolid(column, row) ? undefined : { ...level, trial };
}

/** The number of changes in the last life of a play, counted as the solver counts a level's `changes`. */
export function changesMadeIn(played: Played): number {
  return changesIn(played).filter(({ event }) => event.isCounted).length;
}
