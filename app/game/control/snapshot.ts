import type { Hero } from '../elements/hero.ts';
import type { PickUp } from '../elements/pick-up.ts';
import type { Stage } from '../stage.ts';

type HeroState = Pick<
  Hero,
  'x' | 'y' | 'facing' | 'hasKey' | 'effect' | 'effectTicksLeft' | 'safeTicksLeft' | 'stance' | 'movingTicks'
>;
type ItemState = Pick<PickUp, 'taken' | 'points'>;

/** Everything about a stage that play changes. Enemies need only their clock. */
export interface StageSnapshot {
  readonly ticks: number;
  readonly enemyTicks: number;
  readonly hero: Readonly<HeroState>;
  readonly keys: readonly ItemState[];
  readonly pickups: readonly ItemState[];
}

export function snapshotStage({ ticks, enemyTicks, hero, keys, pickups }: Stage): StageSnapshot {
  const { x, y, facing, hasKey, effect, effectTicksLeft, safeTicksLeft, stance, movingTicks } = hero;
  const itemState = ({ taken, points }: PickUp): ItemState => ({ taken, points });
  return {
    ticks,
    enemyTicks,
    hero: { x, y, facing, hasKey, effect, effectTicksLeft, safeTicksLeft, stance, movingTicks },
    keys: keys.map(itemState),
    pickups: pickups.map(itemState),
  };
}

/** Leaves the enemies to `EnemyMoveHandler.placeAt`. */
export function restoreStage(stage: Stage, snapshot: StageSnapshot): void {
  stage.ticks = snapshot.ticks;
  Object.assign(stage.hero, snapshot.hero);
  for (const [index, key] of stage.keys.entries()) Object.assign(key, snapshot.keys[index]);
  for (const [index, pickup] of stage.pickups.entries()) Object.assign(pickup, snapshot.pickups[index]);
}
