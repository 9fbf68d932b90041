import type { Level, Trial } from '../game/level.ts';
import { Stage } from '../game/stage.ts';

/** The level with Ricky starting in another cell. Undefined if that cell is solid. */
export function withTrial(level: Level, trial: Trial): Level | undefined {
  const { column, row } = trial.cell;
  return new Stage(level, 1).terrain.isSolid(column, row) ? undefined : { ...level, trial };
}
