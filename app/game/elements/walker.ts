import type { Cell } from '../level.ts';
import { CELL_PX } from '../rules.ts';
import { box } from './element.ts';
import { Enemy } from './enemy.ts';

export class Walker extends Enemy {
  readonly leftX: number;
  /** The length of his beat; 0 when he has nowhere to go. */
  readonly beatPx: number;

  constructor(home: Cell, leftColumn: number, rightColumn: number) {
    super(home, box(3, 4, 14, 16));
    this.leftX = leftColumn * CELL_PX;
    this.beatPx = (rightColumn - leftColumn) * CELL_PX;
    this.placeAt(0);
  }

  placeAt(ticks: number): void {
    if (this.beatPx === 0) return;
    const alongRoundTrip = (this.home.column * CELL_PX - this.leftX + ticks) % (2 * this.beatPx);
    this.facing = alongRoundTrip < this.beatPx ? 'right' : 'left';
    this.x = this.leftX + this.beatPx - Math.abs(this.beatPx - alongRoundTrip);
  }
}
