import type { Cell } from '../level.ts';
import { box } from './element.ts';
import { Enemy, type Rhythm, UNCHANGING } from './enemy.ts';

/** Spikes. */
export class Still extends Enemy {
  readonly rhythm: Rhythm = UNCHANGING;
  readonly range = null;
  override readonly takesFrost = false;

  constructor(home: Cell) {
    super(home, box(2, 12, 16, 8));
  }

  placeAt(): void {}

  pictureAt(): string {
    return 'spikes';
  }
}
