import type { Point, Size } from '../../app/game/geometry.ts';
import type { Scene } from './scene.ts';

/** A canvas that draws scenes. It holds no game state: it is given each whole frame. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** Shows `view` of a board, with `scale` device pixels to an art pixel, so that movement between those is smooth. */
  resize(board: Size, view: Point & Size, scale: number): void;
  draw(scene: Scene): void;
}
