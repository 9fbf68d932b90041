import { createContext } from 'preact';
import type { Point, Rectangle } from '../../app/game/geometry.ts';
import { WHOLE_BOARD } from '../../app/picture/room.ts';

/** Which part of a board is on the screen, and how large. */
export interface Camera {
  /** In the board's pixels. Its size need not be whole. */
  readonly view: Rectangle;
  /** The screen's art pixels to one of the board's. */
  readonly zoom: number;
  /** Device pixels to one of the board's, where that differs from the screen's own scale. */
  readonly scale?: number;
}

export const WHOLE_BOARD_CAMERA: Camera = { view: WHOLE_BOARD, zoom: 1 };

export const BoardCamera = createContext(WHOLE_BOARD_CAMERA);

/** Where a point of the board is shown, from the corner of the board's element. */
export function onScreen({ view, zoom }: Camera, { x, y }: Point): Point {
  return { x: Math.round((x - view.x) * zoom), y: Math.round((y - view.y) * zoom) };
}

/** The point of the board at a place in its element, which is given from 0 to 1 across and down. */
export function onBoard({ view }: Camera, { x, y }: Point): Point {
  return { x: view.x + x * view.width, y: view.y + y * view.height };
}
