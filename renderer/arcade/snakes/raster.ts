import type { Coat } from '../../../app/arcade/snakes/figures.ts';
import type { Point } from '../../../app/game/geometry.ts';
import { frameOf, makeCanvas, paintSprites } from '../../assets/pictures.ts';

/** A picture's opaque pixels: the offset of each from the picture's corner in the raster, and its colour. */
interface Stamp {
  readonly offsets: Int32Array;
  readonly colours: Int32Array;
}

export interface Tint {
  readonly rgb: readonly [red: number, green: number, blue: number];
  readonly opacity: number;
}

/**
 * Pixels to paint on by hand. A large board takes some 200,000 dabs of a brush, and a canvas needs seconds for as many
 * calls. Pictures must lie within it, and have no half-clear pixels.
 */
export class Raster {
  private readonly image: ImageData;
  private readonly pixels: Int32Array;
  private readonly lastShaded: Uint16Array;
  private readonly scratch = makeCanvas(1, 1);
  private passes = 0;
  private readonly stamps = new Map<string, Stamp>();

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.lastShaded = new Uint16Array(this.pixels.length);
  }

  paint(coats: readonly Coat[]): void {
    const { pixels } = this;
    const { width } = this.image;
    for (const { picture, corners } of coats) {
      const { offsets, colours } = this.stampOf(picture);
      for (const { x, y } of corners) {
        const corner = y * width + x;
        for (let at = 0; at < offsets.length; at++) pixels[corner + (offsets[at] as number)] = colours[at] as number;
      }
    }
  }

  /**
   * Tints the pixels that the coats would cover if they were moved by `nudge`. A pixel under several is tinted once.
   */
  shade(coats: readonly Coat[], { rgb, opacity }: Tint, nudge: Point): void {
    const { pixels, lastShaded } = this;
    const { width } = this.image;
    const [tint = 0] = new Int32Array(Uint8Array.of(...rgb, 255).buffer);
    const share = Math.round(256 * opacity);
    const pass = ++this.passes;
    for (const { picture, corners } of coats) {
      const { offsets } = this.stampOf(picture);
      for (const { x, y } of corners) {
        const corner = (y + nudge.y) * width + x + nudge.x;
        for (let at = 0; at < offsets.length; at++) {
          const index = corner + (offsets[at] as number);
          if (lastShaded[index] !== pass) pixels[index] = mixed(pixels[index] as number, tint, share);
          lastShaded[index] = pass;
        }
      }
    }
  }

  finish(): HTMLCanvasElement {
    this.context.putImageData(this.image, 0, 0);
    return this.context.canvas;
  }

  private stampOf(picture: string): Stamp {
    const known = this.stamps.get(picture);
    if (known) return known;
    const { width, height } = frameOf(picture);
    const context = this.scratch;
    Object.assign(context.canvas, { width, height });
    paintSprites(context, [{ picture, x: 0, y: 0 }]);
    const { data } = context.getImageData(0, 0, width, height);
    const all = new Int32Array(data.buffer);
    const solid = [...all.keys()].filter((index) => (data[4 * index + 3] as number) > 127);
    const stamp = {
      offsets: Int32Array.from(solid, (index) => Math.floor(index / width) * this.image.width + (index % width)),
      colours: Int32Array.from(solid, (index) => all[index] as number),
    };
    this.stamps.set(picture, stamp);
    return stamp;
  }
}

/**
 * `share` is in 256ths. Two channels are mixed in one multiplication, with an empty byte between them for the overflow.
 */
function mixed(pixel: number, tint: number, share: number): number {
  const even = Math.imul(pixel & 0xff00ff, 256 - share) + Math.imul(tint & 0xff00ff, share);
  const odd = Math.imul((pixel >> 8) & 0xff00ff, 256 - share) + Math.imul((tint >> 8) & 0xff00ff, share);
  return ((even >> 8) & 0xff00ff) | (odd & ~0xff00ff);
}
