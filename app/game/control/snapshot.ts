import type { Changes } from '../changes.ts';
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
  readonly changes: Changes;
  /** What each key would score. Like the pickups, this outlasts a life. */
  readonly keyPoints: readonly number[];
  readonly pickups: readonly ItemState[];
}

export function snapshotStage({ ticks, enemyTicks, hero, changes, keys, pickups }: Stage): StageSnapshot {
  const { x, y, facing, hasKey, effect, effectTicksLeft, safeTicksLeft, stance, movingTicks } = hero;
  const itemState = ({ taken, points }: PickUp): ItemState => ({ taken, points });
  return {
    ticks,
    enemyTicks,
    hero: { x, y, facing, hasKey, effect, effectTicksLeft, safeTicksLeft, stance, movingTicks },
    changes,
    keyPoints: keys.map(({ points }) => points),
    pickups: pickups.map(itemState),
  };
}

/** Leaves the enemies to `EnemyMoveHandler.placeAt`. */
export function restoreStage(stage: Stage, snapshot: StageSnapshot): void {
  stage.ticks = snapshot.ticks;
  Object.assign(stage.hero, snapshot.hero);
  for (const [index, key] of stage.keys.entries()) key.points = snapshot.keyPoints[index] ?? 0;
  stage.changes = snapshot.changes;
  for (const [index, pickup] of stage.pickups.entries()) Object.assign(pickup, snapshot.pickups[index]);
}
