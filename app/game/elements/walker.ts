import { cycleFrame, STRIDE_TICKS } from '../frames.ts';
import type { Cell } from '../level.ts';
import { box } from './element.ts';
import { Patroller } from './patroller.ts';
import type { Site } from './site.ts';

export class Walker extends Patroller {
  constructor(home: Cell, site: Site) {
    const isOpen = (cell: Cell): boolean => site.hasFloor(home) && site.hasFloor(cell) && !site.turnsEnemies(cell);
    super(home, box(3, 4, 14, 16), 'x', isOpen);
  }

  pictureAt(ticks: number): string {
    return `walker-${this.beatPx > 0 ? cycleFrame(ticks, STRIDE_TICKS, 4) : 1}`;
  }
}
