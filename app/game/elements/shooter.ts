import type { Cell } from '../level.ts';
import { SHOT_PERIOD_TICKS, WIND_UP_TICKS } from '../rules.ts';
import { box } from './element.ts';
import { Enemy } from './enemy.ts';
import { BULLETS_PER_SHOOTER, Bullet, type Projectile } from './projectile.ts';

export type Aim = 'left' | 'right' | 'down';

export class Shooter extends Enemy {
  readonly projectiles: Projectile[] = [];
  /** 0 on the tick of a shot. */
  ticksToShot: number;
  /** How long before a shot it shows that one is coming. */
  readonly warningTicks: number = WIND_UP_TICKS;

  constructor(
    home: Cell,
    readonly aim: Aim,
    private readonly firstShotTick: number = SHOT_PERIOD_TICKS,
    private readonly periodTicks: number = SHOT_PERIOD_TICKS,
  ) {
    super(home, box(2, 4, 16, 16));
    this.ticksToShot = firstShotTick;
    if (aim === 'down') return;
    this.facing = aim;
    for (let turn = 0; turn < BULLETS_PER_SHOOTER; turn++) {
      this.projectiles.push(new Bullet(home, aim, firstShotTick + turn * periodTicks));
    }
  }

  placeAt(ticks: number): void {
    const shotsBefore = Math.max(Math.ceil((ticks - this.firstShotTick) / this.periodTicks), 0);
    this.ticksToShot = this.firstShotTick + shotsBefore * this.periodTicks - ticks;
  }

  /** Infinity until it has fired. */
  ticksSinceShot(ticks: number): number {
    return ticks < this.firstShotTick ? Number.POSITIVE_INFINITY : (ticks - this.firstShotTick) % this.periodTicks;
  }
}
