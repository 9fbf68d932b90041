import type { Cell } from '../level.ts';
import { CELL_PX } from '../rules.ts';
import type { Box } from './element.ts';
import { Enemy, type Range, type Rhythm } from './enemy.ts';

/** Goes to and fro along a row or a column at a pixel a tick, starting toward the right or the bottom. */
export abstract class Patroller extends Enemy {
  readonly rhythm: Rhythm;
  readonly range: Range;
  /** The length of his beat; 0 when he has nowhere to go. */
  readonly beatPx: number;
  private readonly startPx: number;

  /** `isOpen` says whether he may enter a cell. */
  constructor(
    home: Cell,
    box: Box,
    private readonly axis: 'x' | 'y',
    isOpen: (cell: Cell) => boolean,
  ) {
    super(home, box);
    const line = axis === 'x' ? 'column' : 'row';
    const endPx = (way: -1 | 1): number => {
      let end = home[line];
      while (isOpen({ ...home, [line]: end + way })) end += way;
      return end * CELL_PX;
    };
    const { x, y } = this;
    this.range = { kind: 'beat', from: { x, y, [axis]: endPx(-1) }, to: { x, y, [axis]: endPx(1) } };
    this.beatPx = this.range.to[axis] - this.range.from[axis];
    this.startPx = this[axis] - this.range.from[axis];
    this.rhythm = { moves: true, periodTicks: Math.max(2 * this.beatPx, 1), settledTick: 0, isSeeded: false };
    this.placeAt(0);
  }

  placeAt(ticks: number): void {
    const { axis, beatPx } = this;
    if (beatPx === 0) return;
    const alongRoundTrip = (this.startPx + ticks) % (2 * beatPx);
    if (axis === 'x') this.facing = alongRoundTrip < beatPx ? 'right' : 'left';
    this[axis] = this.range.to[axis] - Math.abs(beatPx - alongRoundTrip);
  }
}
