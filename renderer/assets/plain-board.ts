import type { Rectangle, Size } from '../../app/game/geometry.ts';
import { frameOf, isReady, makeCanvas, paintOpaque, sheetsLoaded } from './pictures.ts';
import { isSameScene, type Scene, type SceneSprite } from './scene.ts';
import { paintSmoothed, SmoothedPictures } from './smoothing.ts';
import type { Surface } from './surface.ts';

const OPAQUE = { alpha: false };
/** A backdrop that changes again this soon is scrolling. Smoothing it takes a frame, so that waits until it rests. */
const REST_MS = 100;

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
  private view: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  private scale = 1;
  /** At a whole scale there are none, and all is drawn straight from the backdrop and the sheets. */
  private smoothed: { readonly backdrop: CanvasRenderingContext2D; readonly pictures: SmoothedPictures } | undefined;
  /** False if all must be painted again, even for the same scene. */
  private isPainted = false;
  private isBackdropSmoothed = false;
  private untilRest: ReturnType<typeof setTimeout> | undefined;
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
    this.closeSmoothed();
    for (const canvas of [this.canvas, this.backdrop.canvas]) canvas.width = 0;
  }

  resize(board: Size, view: Rectangle, scale: number): void {
    const [width, height] = [Math.round(view.width * scale), Math.round(view.height * scale)];
    [this.view, this.scale, this.isPainted] = [view, scale, false];
    Object.assign(this.canvas, { width, height });
    Object.assign(this.backdrop.canvas, { width: board.width, height: board.height });
    this.closeSmoothed();
    if (!Number.isInteger(scale))
      this.smoothed = { backdrop: makeCanvas(width, height, OPAQUE), pictures: new SmoothedPictures(scale) };
    // A new screen is about to draw its own scene, which spares painting the last one's.
    queueMicrotask(() => this.canvas.isConnected && this.draw(this.shown));
  }

  draw(scene: Scene): void {
    const before = this.shown;
    this.shown = scene;
    if (this.isPainted && isSameScene(scene, before)) return;
    if (!this.isPainted || scene.backdrop !== before.backdrop) this.paintBackdrop();
    this.paint();
  }

  private paintBackdrop(): void {
    paintOpaque(this.backdrop, this.loadedOf(this.shown.backdrop));
    this.isBackdropSmoothed = false;
    if (!this.isPainted || this.untilRest === undefined) this.smoothBackdrop();
    clearTimeout(this.untilRest);
    this.untilRest = setTimeout(() => {
      this.untilRest = undefined;
      if (this.smoothBackdrop()) this.paint();
    }, REST_MS);
  }

  /** False if there was no need. */
  private smoothBackdrop(): boolean {
    if (!this.smoothed || this.isBackdropSmoothed) return false;
    paintSmoothed(this.smoothed.backdrop, { ...this.view, image: this.backdrop.canvas }, this.scale);
    this.isBackdropSmoothed = true;
    return true;
  }

  private paint(): void {
    const { context, canvas, view, smoothed } = this;
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    context.globalAlpha = 1;
    if (smoothed && this.isBackdropSmoothed) context.drawImage(smoothed.backdrop.canvas, 0, 0);
    else
      context.drawImage(
        this.backdrop.canvas,
        view.x,
        view.y,
        view.width,
        view.height,
        0,
        0,
        canvas.width,
        canvas.height,
      );
    for (const sprite of this.loadedOf(this.shown.sprites)) this.paintSprite(sprite);
    this.isPainted = true;
  }

  private paintSprite({ picture, x, y, mirrored, opacity = 1 }: SceneSprite): void {
    const { context, view, scale, smoothed } = this;
    const frame = frameOf(picture);
    // Each edge goes to the nearest pixel of the canvas, so that pictures which touch leave no seam.
    const [left, top] = [Math.round((x - view.x) * scale), Math.round((y - view.y) * scale)];
    const width = Math.round((x - view.x + frame.width) * scale) - left;
    const height = Math.round((y - view.y + frame.height) * scale) - top;
    context.globalAlpha = opacity;
    context.setTransform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? left + width : left, top);
    if (smoothed) context.drawImage(smoothed.pictures.of(frame), 0, 0, width, height, 0, 0, width, height);
    else context.drawImage(frame.image, frame.x, frame.y, frame.width, frame.height, 0, 0, width, height);
  }

  private loadedOf(sprites: readonly SceneSprite[]): SceneSprite[] {
    const loaded = sprites.filter(({ picture }) => isReady(picture));
    this.lacksPictures ||= loaded.length < sprites.length;
    return loaded;
  }

  private closeSmoothed(): void {
    if (!this.smoothed) return;
    this.smoothed.pictures.close();
    this.smoothed.backdrop.canvas.width = 0;
    this.smoothed = undefined;
  }
}
