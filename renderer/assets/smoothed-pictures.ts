import { type Frame, makeCanvas } from './pictures.ts';

/**
 * Pictures at a scale that is not whole. Each is enlarged to the next whole scale, where all its pixels are alike, and
 * smoothed down from there. Doing that once for a picture costs far less than doing it to every frame of a game.
 */
export class SmoothedPictures {
  private readonly canvases = new Map<Frame, HTMLCanvasElement>();

  constructor(private readonly scale: number) {}

  of(frame: Frame, settings?: CanvasRenderingContext2DSettings): HTMLCanvasElement {
    const canvas = this.canvases.get(frame) ?? this.paint(frame, settings);
    this.canvases.set(frame, canvas);
    return canvas;
  }

  /** Gives their memory back at once, without waiting for the garbage collector. */
  forget(frames: Iterable<Frame> = this.canvases.keys()): void {
    for (const frame of frames) {
      const canvas = this.canvases.get(frame);
      if (canvas) canvas.width = 0;
      this.canvases.delete(frame);
    }
  }

  private paint({ image, x, y, width, height }: Frame, settings?: CanvasRenderingContext2DSettings): HTMLCanvasElement {
    const whole = Math.ceil(this.scale);
    const enlarged = makeCanvas(width * whole, height * whole, settings);
    enlarged.imageSmoothingEnabled = false;
    enlarged.drawImage(image, x, y, width, height, 0, 0, width * whole, height * whole);
    const smoothed = makeCanvas(Math.ceil(width * this.scale), Math.ceil(height * this.scale), settings);
    smoothed.drawImage(enlarged.canvas, 0, 0, smoothed.canvas.width, smoothed.canvas.height);
    enlarged.canvas.width = 0;
    return smoothed.canvas;
  }
}
