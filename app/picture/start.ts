import type { Level } from '../game/level.ts';
import { Stage } from '../game/stage.ts';
import type { World } from '../game/worlds.ts';
import { actorsOf } from './actors.ts';
import { ropesOf } from './machinery.ts';
import { FIRST_MOMENT } from './moment.ts';
import { sceneryOf } from './scenery.ts';
import type { Sprite } from './sprite.ts';

/** A playable level as a player first sees it, once its crates and its robot have settled. */
export function startOf(level: Level, world: World, seed = 1): Sprite[] {
  const actors = actorsOf(new Stage(level, seed), FIRST_MOMENT).flatMap((sprite) => sprite ?? []);
  return [...sceneryOf(level.grid, world, 1), ...ropesOf(level.grid), ...actors];
}
