import { isChange } from '../game/control/events.ts';
import type { Level, Trial } from '../game/level.ts';
import { Stage } from '../game/stage.ts';
import { deedsIn, type Played } from '../play/retrace.ts';

/** The level, begun somewhere else. Undefined if the cell is solid. */
export function withTrial(level: Level, trial: Trial): Level | undefined {
  const { column, row } = trial.cell;
  return new Stage(level, 1).terrain.isSolid(column, row) ? undefined : { ...level, trial };
}

/** Those of the life that the play ended in, counted as a level's `changes` are. */
export function changesMadeIn(played: Played): number {
  return deedsIn(played).filter(({ event }) => isChange(event)).length;
}
