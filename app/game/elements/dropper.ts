import type { Cell } from '../level.ts';
import { BARREL_CYCLE_TICKS, BARREL_WARNING_TICKS } from '../rules.ts';
import { Barrel } from './barrel.ts';
import { Shooter } from './shooter.ts';

export class Dropper extends Shooter {
  override deadly = false;
  override readonly warningTicks = BARREL_WARNING_TICKS;

  /** Droppers are spread by a delay, not a head start, so that no barrel comes unannounced. */
  constructor(home: Cell, seed: number, delayTicks: number) {
    super(home, 'down', delayTicks + BARREL_WARNING_TICKS, BARREL_CYCLE_TICKS);
    this.projectiles.push(new Barrel(home, seed, delayTicks));
  }
}
