import type { Sprite } from '../../../app/picture/sprite.ts';
import { frameOf, makeCanvas, paintSprites } from '../../assets/pictures.ts';

/** The pixels of a picture that are not clear: how far each lies from its corner in the raster, and its colour. */
interface Stamp {
  readonly offsets: readonly number[];
  readonly colours: readonly number[];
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
  private readonly pixels: Uint32Array;
  private readonly stamps = new Map<string, Stamp>();

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  paint(sprites: readonly Sprite[]): void {
    const { pixels } = this;
    for (const { picture, x, y } of sprites) {
      const { offsets, colours } = this.stampOf(picture);
      const corner = y * this.image.width + x;
      for (let at = 0; at < offsets.length; at++) pixels[corner + (offsets[at] as number)] = colours[at] as number;
    }
  }

  /** Tints the sprites' outline, moved by each of the nudges in turn. Where sprites overlap, they tint once. */
  shade(
    sprites: readonly Sprite[],
    { rgb, opacity }: Tint,
    nudges: readonly (readonly [x: number, y: number])[],
  ): void {
    const { data, width } = this.image;
    const isCovered = new Uint8Array(this.pixels.length);
    const covered: number[] = [];
    for (const { picture, x, y } of sprites) {
      for (const offset of this.stampOf(picture).offsets) {
        const index = y * width + x + offset;
        if (isCovered[index] === 0) covered.push(index);
        isCovered[index] = 1;
      }
    }
    for (const [x, y] of nudges) {
      for (const index of covered) {
        for (let channel = 0, at = 4 * (index + y * width + x); channel < 3; channel++, at++) {
          data[at] = (data[at] as number) * (1 - opacity) + (rgb[channel] as number) * opacity;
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
    const context = makeCanvas(width, height);
    paintSprites(context, [{ picture, x: 0, y: 0 }]);
    const { data } = context.getImageData(0, 0, width, height);
    const all = new Uint32Array(data.buffer);
    const solid = [...all.keys()].filter((index) => (data[4 * index + 3] as number) > 127);
    const stamp = {
      offsets: solid.map((index) => Math.floor(index / width) * this.image.width + (index % width)),
      colours: solid.map((index) => all[index] as number),
    };
    this.stamps.set(picture, stamp);
    return stamp;
  }
}
