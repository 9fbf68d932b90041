import type { World } from '../game/campaign.ts';
import type { Stage } from '../game/stage.ts';
import { actorsOf, FIRST_MOMENT } from './actors.ts';
import { sceneryOf } from './scenery.ts';
import type { Sprite } from './sprite.ts';

/** A whole stage as one picture, back to front. */
export function stillOf(stage: Stage, world: World): Sprite[] {
  const actors = actorsOf(stage, FIRST_MOMENT).filter((sprite) => sprite !== undefined);
  return [...sceneryOf(stage.level.grid, world, 1), ...actors];
}
