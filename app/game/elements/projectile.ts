import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { BOARD_PX, BULLET_PX_PER_TICK, CELL_PX, SHOT_PERIOD_TICKS } from '../rules.ts';
import type { Facing } from './character.ts';
import { box } from './element.ts';
import { Enemy, type Rhythm } from './enemy.ts';

/** A bullet or a barrel. Each is thrown again and again, and is deadly only while in the air. */
export abstract class Projectile extends Enemy {
  override deadly = false;
  override readonly takesFrost = false;
  readonly range = null;
}

/** Crossing the board takes a little over one shot period, so a shooter's two bullets take turns. */
export const BULLETS_PER_SHOOTER = 2;

export class Bullet extends Projectile {
  /** With its twin. Only the first shot has no bullet flying ahead of it. */
  readonly rhythm: Rhythm = {
    moves: true,
    periodTicks: SHOT_PERIOD_TICKS,
    settledTick: Math.ceil((BOARD_PX + CELL_PX) / BULLET_PX_PER_TICK),
    isSeeded: false,
  };

  constructor(
    shooter: Cell,
    facing: Facing,
    private readonly firstShotTick: number,
  ) {
    super(shooter, box(6, 8, 8, 4));
    this.facing = facing;
  }

  placeAt(ticks: number): void {
    const flownTicks = (ticks - this.firstShotTick) % (BULLETS_PER_SHOOTER * SHOT_PERIOD_TICKS);
    const flownPx = flownTicks * BULLET_PX_PER_TICK;
    this.x = this.home.column * CELL_PX + (this.facing === 'left' ? -flownPx : flownPx);
    this.deadly = ticks >= this.firstShotTick && this.x > -CELL_PX && this.x < BOARD_PX;
  }

  pictureAt(ticks: number): string | undefined {
    return this.deadly ? `bullet-${cycleFrame(ticks, 4, 2)}` : undefined;
  }
}
