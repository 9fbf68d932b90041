import type { Rectangle, Size } from '../../app/game/geometry.ts';
import { type Frame, frameOf, isReady, makeCanvas, paintOpaque, sheetsLoaded } from './pictures.ts';
import { isSameScene, type Scene, type SceneSprite } from './scene.ts';
import { SmoothedPictures } from './smoothed-pictures.ts';
import type { Surface } from './surface.ts';

const OPAQUE = { alpha: false };

/**
 * Draws on a 2D canvas, which has a pixel for each of the screen's. Without a graphics card, resampling the canvas would
 * take the browser a third of every frame.
 */
export class PlainBoard implements Surface {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'pixel-for-pixel' });
  private readonly context = this.canvas.getContext('2d', OPAQUE) as CanvasRenderingContext2D;
  private readonly backdrop = makeCanvas(1, 1, OPAQUE);
  /** What it last drew. */
  shown: Scene = { backdrop: [], sprites: [] };
  /** The part of the backdrop that is in view. */
  private view: Frame = { image: this.backdrop.canvas, url: '', x: 0, y: 0, width: 1, height: 1 };
  private scale = 1;
  /** At a whole scale, pictures are drawn straight from their sheets. */
  private smoothed: SmoothedPictures | undefined;
  /** False if all must be painted again, even for the same scene. */
  private isPainted = false;
  private lacksPictures = false;
  private readonly stopRepainting = sheetsLoaded.subscribe(() => {
    if (!this.lacksPictures || !this.canvas.isConnected) return;
    [this.isPainted, this.lacksPictures] = [false, false];
    this.draw(this.shown);
  });

  constructor() {
    this.canvas.addEventListener('contextrestored', () => this.paint());
  }

  /** Gives its memory back. */
  close(): void {
    this.stopRepainting();
    this.smoothed?.forget();
    for (const canvas of [this.canvas, this.backdrop.canvas]) canvas.width = 0;
  }

  resize({ width, height }: Size, view: Rectangle, scale: number): void {
    this.smoothed?.forget();
    this.smoothed = Number.isInteger(scale) ? undefined : new SmoothedPictures(scale);
    [this.view, this.scale] = [{ ...this.view, ...view }, scale];
    Object.assign(this.canvas, { width: Math.round(view.width * scale), height: Math.round(view.height * scale) });
    Object.assign(this.backdrop.canvas, { width, height });
    this.isPainted = false;
    // A new screen is about to draw its own scene, which spares painting the last one's.
    queueMicrotask(() => this.draw(this.shown));
  }

  draw(scene: Scene): void {
    const before = this.shown;
    this.shown = scene;
    if (this.isPainted && isSameScene(scene, before)) return;
    if (!this.isPainted || scene.backdrop !== before.backdrop) {
      paintOpaque(this.backdrop, this.loadedOf(scene.backdrop));
      this.smoothed?.forget([this.view]);
    }
    this.paint();
  }

  private paint(): void {
    this.context.imageSmoothingEnabled = false;
    this.place(this.view, this.view, OPAQUE);
    for (const sprite of this.loadedOf(this.shown.sprites)) this.place(frameOf(sprite.picture), sprite);
    this.isPainted = true;
  }

  private loadedOf(sprites: readonly SceneSprite[]): SceneSprite[] {
    const loaded = sprites.filter(({ picture }) => isReady(picture));
    this.lacksPictures ||= loaded.length < sprites.length;
    return loaded;
  }

  private place(
    frame: Frame,
    { x, y, mirrored, opacity = 1 }: Omit<SceneSprite, 'picture'>,
    settings?: CanvasRenderingContext2DSettings,
  ): void {
    const { context, view, scale, smoothed } = this;
    // Each edge goes to the nearest pixel of the canvas, so that pictures which touch leave no seam.
    const [left, top] = [Math.round((x - view.x) * scale), Math.round((y - view.y) * scale)];
    const width = Math.round((x - view.x + frame.width) * scale) - left;
    const height = Math.round((y - view.y + frame.height) * scale) - top;
    context.globalAlpha = opacity;
    context.setTransform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? left + width : left, top);
    if (smoothed) context.drawImage(smoothed.of(frame, settings), 0, 0, width, height, 0, 0, width, height);
    else context.drawImage(frame.image, frame.x, frame.y, frame.width, frame.height, 0, 0, width, height);
  }
}
