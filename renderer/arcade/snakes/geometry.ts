import type { Layout } from '../../../app/arcade/snakes/layout.ts';
import { type Route, routesOn } from '../../../app/arcade/snakes/routes.ts';
import type { Size } from '../../../app/game/geometry.ts';
import { clamp, type Point } from '../../../app/game/geometry.ts';

/** The part of the screen above the action panel, where the board is shown. */
export const VIEWPORT: Size = { width: 400, height: 340 };
export const FRAME_PX = 5;
/** The smallest square that holds its number and label. A board that does not fit at this size scrolls. */
const SMALLEST: Size = { width: 38, height: 33 };
const LARGEST: Size = { width: 76, height: 66 };

/** Where the squares lie in the picture of one board. */
export class Geometry implements Size {
  readonly square: Size;
  readonly width: number;
  readonly height: number;
  readonly routes: readonly Route[];

  constructor(readonly layout: Layout) {
    const fit = (side: keyof Size, count: number): number =>
      clamp(
        Math.floor((VIEWPORT[side] - 2 * FRAME_PX - (side === 'width' ? 10 : 0)) / count),
        SMALLEST[side],
        LARGEST[side],
      );
    this.square = { width: fit('width', layout.columns), height: fit('height', layout.rows) };
    this.width = layout.columns * this.square.width + 2 * FRAME_PX;
    this.height = layout.rows * this.square.height + 2 * FRAME_PX;
    this.routes = routesOn(this);
  }

  get scrolls(): boolean {
    return this.width > VIEWPORT.width || this.height > VIEWPORT.height;
  }

  cornerOf(number: number): Point {
    const { column, row } = this.layout.cellOf(number);
    return { x: FRAME_PX + column * this.square.width, y: FRAME_PX + row * this.square.height };
  }

  middleOf(number: number): Point {
    const { x, y } = this.cornerOf(number);
    return { x: x + (this.square.width >> 1), y: y + (this.square.height >> 1) };
  }

  /** The point of the picture that goes at the viewport's top left, so as to look at `focus`. */
  cameraOn(focus: Point): Point {
    const start = (side: keyof Size, middle: number): number => {
      const spare = this[side] - VIEWPORT[side];
      return Math.round(spare <= 0 ? spare / 2 : clamp(middle - VIEWPORT[side] / 2, 0, spare));
    };
    return { x: start('width', focus.x), y: start('height', focus.y) };
  }
}
