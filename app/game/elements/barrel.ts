import { barrelColumn } from '../chance.ts';
import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { BARREL_CYCLE_TICKS, BARREL_WARNING_TICKS, CELL_PX } from '../rules.ts';
import { box } from './element.ts';
import type { Rhythm } from './enemy.ts';
import { Projectile } from './projectile.ts';

export class Barrel extends Projectile {
  readonly rhythm: Rhythm = { moves: true, periodTicks: null, settledTick: 0, isSeeded: true };
  /** True while its column is shown and it has yet to fall. */
  announced = false;
  private drop = -1;

  constructor(
    dropper: Cell,
    private readonly seed: number,
    private readonly delayTicks: number,
  ) {
    super(dropper, box(2, 2, 16, 16));
    this.placeAt(0);
  }

  placeAt(ticks: number): void {
    const activeTicks = ticks - this.delayTicks;
    const fallenPx = (activeTicks % BARREL_CYCLE_TICKS) - BARREL_WARNING_TICKS;
    this.announced = activeTicks >= 0 && fallenPx < 0;
    this.deadly = fallenPx >= 0;
    // Its warning shows in the top row.
    this.y = this.announced ? 0 : Math.max(fallenPx, 0) - CELL_PX;

    const drop = Math.max(Math.floor(activeTicks / BARREL_CYCLE_TICKS), 0);
    if (drop !== this.drop) this.x = barrelColumn(this.seed, this.home, drop) * CELL_PX;
    this.drop = drop;
  }

  pictureAt(ticks: number): string | undefined {
    if (this.announced) return 'barrel-warning';
    return this.deadly ? `barrel-${cycleFrame(ticks, 8, 4)}` : undefined;
  }
}
