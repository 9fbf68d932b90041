import type { Point, Rectangle } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';

/** One picture from gfx/, placed on the board. */
export interface Sprite {
  /** Its path in gfx/, without the extension. */
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  /** The pictures face right. */
  readonly mirrored?: boolean;
  /** The part of the picture to show, if not all. Only scenery may have one: Pixi draws what moves whole. */
  readonly part?: Rectangle;
}

export function cornerOf({ column, row }: Cell): Point {
  return { x: column * CELL_PX, y: row * CELL_PX };
}

export function inCell({ column, row }: Cell, picture: string): Sprite {
  return { picture, x: column * CELL_PX, y: row * CELL_PX };
}
