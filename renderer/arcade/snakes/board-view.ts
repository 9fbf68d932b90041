import { signal } from '@preact/signals';
import type { Layout } from '../../../app/arcade/snakes/layout.ts';
import type { Point } from '../../../app/game/geometry.ts';
import type { Sprite } from '../../../app/picture/sprite.ts';
import { drawScene } from '../../assets/board.tsx';
import { setPicture } from '../../assets/pictures.ts';
import { tableSprites } from '../tabletop/sprites.ts';
import type { TurnMoment } from './beats.ts';
import { Geometry, VIEWPORT } from './geometry.ts';
import { paintBoard } from './paint-board.ts';
import { focusOf, spritesOf } from './scene.ts';

const BOARD_PICTURE = 'snakes/board';

/** Draws one board, and scrolls it if it is larger than the screen. */
export class BoardView {
  readonly geometry: Geometry;
  /** Where the player has scrolled to. Without it, the camera follows the play. */
  readonly lookingAt = signal<Point | undefined>(undefined);
  private camera: Point = { x: Number.NaN, y: Number.NaN };
  private backdrop: readonly Sprite[] = [];

  constructor(
    layout: Layout,
    private readonly isPlain: boolean,
  ) {
    this.geometry = new Geometry(layout);
    setPicture(BOARD_PICTURE, paintBoard(this.geometry, isPlain));
  }

  /** False if the board goes no further that way. */
  scroll(across: number, down: number): boolean {
    const { x, y } = this.camera;
    const focus = { x: x + VIEWPORT.width / 2 + across, y: y + VIEWPORT.height / 2 + down };
    this.lookingAt.value = focus;
    const camera = this.geometry.cameraOn(focus);
    return camera.x !== x || camera.y !== y;
  }

  draw(moment: TurnMoment, progress: number, prospects: readonly number[]): void {
    const { geometry } = this;
    const { x, y } = geometry.cameraOn(this.lookingAt.peek() ?? focusOf(geometry, moment, progress));
    if (x !== this.camera.x || y !== this.camera.y) {
      this.camera = { x, y };
      this.backdrop = [...tableSprites(this.isPlain), { picture: BOARD_PICTURE, x: -x, y: -y }];
    }
    const sprites = spritesOf(geometry, moment, progress, prospects);
    drawScene({ backdrop: this.backdrop, sprites: sprites.map((each) => ({ ...each, x: each.x - x, y: each.y - y })) });
  }
}
