import { type Frame, makeCanvas } from './pictures.ts';

/**
 * A picture at a scale that is not whole. It is enlarged to the next whole scale, where all its pixels are alike, and
 * smoothed down from there. Doing that once for a picture costs far less than doing it to every frame of a game.
 */
export function paintSmoothed(
  target: CanvasRenderingContext2D,
  { image, x, y, width, height }: Omit<Frame, 'url'>,
  scale: number,
): void {
  const enlarged = makeCanvas(width * Math.ceil(scale), height * Math.ceil(scale));
  enlarged.imageSmoothingEnabled = false;
  enlarged.drawImage(image, x, y, width, height, 0, 0, enlarged.canvas.width, enlarged.canvas.height);
  target.drawImage(enlarged.canvas, 0, 0, target.canvas.width, target.canvas.height);
  enlarged.canvas.width = 0;
}

/** The pictures that a board has shown at one such scale. */
export class SmoothedPictures {
  private readonly canvases = new Map<Frame, HTMLCanvasElement>();

  constructor(private readonly scale: number) {}

  /** Its size is rounded up, so that it covers its place wherever that falls. */
  of(frame: Frame): HTMLCanvasElement {
    let canvas = this.canvases.get(frame);
    if (!canvas) {
      const context = makeCanvas(Math.ceil(frame.width * this.scale), Math.ceil(frame.height * this.scale));
      paintSmoothed(context, frame, this.scale);
      canvas = context.canvas;
      this.canvases.set(frame, canvas);
    }
    return canvas;
  }

  /** Gives their memory back at once, without waiting for the garbage collector. */
  close(): void {
    for (const canvas of this.canvases.values()) canvas.width = 0;
  }
}
