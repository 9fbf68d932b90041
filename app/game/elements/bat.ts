import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { box } from './element.ts';
import { Patroller } from './patroller.ts';
import type { Site } from './site.ts';

export class Bat extends Patroller {
  constructor(home: Cell, site: Site) {
    super(home, box(3, 4, 14, 12), 'y', (cell) => !site.turnsEnemies(cell));
  }

  override soundAt(ticks: number): string | undefined {
    return ticks % 90 === 1 ? 'bat' : undefined;
  }

  pictureAt(ticks: number): string {
    return `bat-${cycleFrame(ticks, 5, 4)}`;
  }
}
