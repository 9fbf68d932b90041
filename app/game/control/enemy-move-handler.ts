import type { Emit } from '../events.ts';
import type { Stage } from '../stage.ts';

export class EnemyMoveHandler {
  constructor(
    private readonly stage: Stage,
    private readonly emit: Emit,
  ) {}

  /** Moves the enemies through one tick, unless they are frozen. */
  move(): void {
    const { stage } = this;
    if (stage.hero.effect === 'freeze') return;
    this.placeAt(stage.enemyTicks + 1);
    for (const shooter of stage.shooters) {
      if (shooter.ticksToShot === 0) this.emit({ type: 'shooter-fired', shooter });
      // One tick into the warning, since a level can open with one already showing.
      if (shooter.ticksToShot === shooter.warningTicks - 1) this.emit({ type: 'shooter-warned', shooter });
    }
  }

  /** Puts every enemy where it is after being awake for `enemyTicks`. */
  placeAt(enemyTicks: number): void {
    this.stage.enemyTicks = enemyTicks;
    for (const enemy of this.stage.enemies) enemy.placeAt(enemyTicks);
  }
}
