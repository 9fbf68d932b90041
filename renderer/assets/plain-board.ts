import type { Point, Size } from '../../app/game/geometry.ts';
import { frameOf, isReady, makeCanvas, paintOpaque, sheetsLoaded } from './pictures.ts';
import type { Scene } from './scene.ts';
import type { Surface } from './surface.ts';

/** Draws on a 2D canvas. */
export class PlainBoard implements Surface {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  private readonly backdrop = makeCanvas(1, 1, { alpha: false });
  /** What it last drew. */
  shown: Scene = { backdrop: [], sprites: [] };
  private corner: Point = { x: 0, y: 0 };
  private scale = 1;
  private readonly stopRepainting = sheetsLoaded.subscribe(() => this.canvas.isConnected && this.repaint());

  /** Gives its memory back. */
  close(): void {
    this.stopRepainting();
    for (const canvas of [this.canvas, this.backdrop.canvas]) canvas.width = 0;
  }

  resize({ width, height }: Size, view: Point & Size, scale: number): void {
    [this.corner, this.scale] = [view, scale];
    Object.assign(this.canvas, { width: view.width * scale, height: view.height * scale });
    Object.assign(this.backdrop.canvas, { width, height });
    this.repaint();
  }

  draw(scene: Scene): void {
    if (scene.backdrop !== this.shown.backdrop) paintOpaque(this.backdrop, scene.backdrop);
    this.shown = scene;
    const { context } = this;
    context.imageSmoothingEnabled = false;
    context.globalAlpha = 1;
    this.moveTo(0, 0);
    context.drawImage(this.backdrop.canvas, 0, 0);
    for (const { picture, x, y, mirrored, opacity = 1 } of scene.sprites) {
      if (!isReady(picture)) continue;
      const { image, width, height, ...frame } = frameOf(picture);
      context.globalAlpha = opacity;
      this.moveTo(mirrored ? x + width : x, y, mirrored);
      context.drawImage(image, frame.x, frame.y, width, height, 0, 0, width, height);
    }
  }

  /** To the nearest pixel of the canvas. */
  private moveTo(x: number, y: number, isMirrored = false): void {
    const { corner, scale } = this;
    const [left, top] = [Math.round((x - corner.x) * scale), Math.round((y - corner.y) * scale)];
    this.context.setTransform(isMirrored ? -scale : scale, 0, 0, scale, left, top);
  }

  private repaint(): void {
    paintOpaque(this.backdrop, this.shown.backdrop);
    this.draw(this.shown);
  }
}
