import type { Cell } from '../level.ts';
import { BARREL_CYCLE_TICKS, BARREL_WARNING_TICKS } from '../rules.ts';
import { Barrel } from './barrel.ts';
import { Shooter } from './shooter.ts';
import type { Site } from './site.ts';

export class Dropper extends Shooter {
  override deadly = false;
  override readonly warningTicks = BARREL_WARNING_TICKS;

  /** Droppers are spread by a delay, not a head start, so that no barrel comes unannounced. */
  constructor(home: Cell, { seed, cellsLike }: Site) {
    const droppers = cellsLike(home);
    const index = droppers.findIndex(({ column, row }) => column === home.column && row === home.row);
    const delayTicks = Math.floor((index * BARREL_CYCLE_TICKS) / droppers.length);
    super(home, 'down', delayTicks + BARREL_WARNING_TICKS, BARREL_CYCLE_TICKS);
    this.projectiles.push(new Barrel(home, seed, delayTicks));
  }

  override pictureAt(ticks: number): string {
    return this.hasJustFired(ticks) || this.ticksToShot < this.warningTicks ? 'dropper-open' : 'dropper';
  }
}
