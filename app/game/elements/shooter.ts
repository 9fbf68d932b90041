import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { BOARD_PX, CELL_PX, SHOT_PERIOD_TICKS, WIND_UP_TICKS } from '../rules.ts';
import { box } from './element.ts';
import { Enemy, type Range, type Rhythm, UNCHANGING } from './enemy.ts';
import { BULLETS_PER_SHOOTER, Bullet } from './projectile.ts';
import type { Roster } from './roster.ts';

export type Aim = 'left' | 'right' | 'down';

const RECOIL_TICKS = 8;

export class Shooter extends Enemy {
  /** Its body's. What it throws has its own. */
  readonly rhythm: Rhythm = UNCHANGING;
  readonly range: Range | null = null;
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
    const { x, y } = this;
    this.range = { kind: 'fire', from: { x, y }, to: { x: aim === 'left' ? -CELL_PX : BOARD_PX, y } };
    for (let turn = 0; turn < BULLETS_PER_SHOOTER; turn++) {
      this.projectiles.push(new Bullet(home, aim, firstShotTick + turn * periodTicks));
    }
  }

  placeAt(ticks: number): void {
    const shotsBefore = Math.max(Math.ceil((ticks - this.firstShotTick) / this.periodTicks), 0);
    this.ticksToShot = this.firstShotTick + shotsBefore * this.periodTicks - ticks;
  }

  pictureAt(ticks: number): string {
    const { ticksToShot, warningTicks } = this;
    if (this.hasJustFired(ticks)) return 'shooter-fire';
    return ticksToShot <= warningTicks
      ? `shooter-wind-up-${cycleFrame(warningTicks - ticksToShot, warningTicks / 3, 3)}`
      : 'shooter';
  }

  override addTo(roster: Roster): void {
    super.addTo(roster);
    roster.shooters.push(this);
  }

  protected hasJustFired(ticks: number): boolean {
    return ticks >= this.firstShotTick && (ticks - this.firstShotTick) % this.periodTicks < RECOIL_TICKS;
  }
}
