import type { Cell } from '../level.ts';
import { box } from './element.ts';
import { Enemy } from './enemy.ts';

/** Spikes. */
export class Still extends Enemy {
  constructor(home: Cell) {
    super(home, box(2, 12, 16, 8));
  }

  placeAt(): void {}
}
