import type { Point } from '../../../app/game/geometry.ts';
import type { Sprite } from '../../../app/picture/sprite.ts';
import { frameOf, makeCanvas, paintSprites } from '../../assets/pictures.ts';

/** The pixels of a picture that are not clear: how far each lies from its corner in the raster, and its colour. */
interface Stamp {
  readonly offsets: Int32Array;
  readonly colours: Uint32Array;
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
  private readonly lastShaded: Uint16Array;
  private readonly scratch = makeCanvas(1, 1);
  private passes = 0;
  private readonly stamps = new Map<string, Stamp>();

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.lastShaded = new Uint16Array(this.pixels.length);
  }

  paint(sprites: readonly Sprite[]): void {
    const { pixels } = this;
    for (const { picture, x, y } of sprites) {
      const { offsets, colours } = this.stampOf(picture);
      const corner = y * this.image.width + x;
      for (let at = 0; at < offsets.length; at++) pixels[corner + (offsets[at] as number)] = colours[at] as number;
    }
  }

  /** Tints what the sprites would cover if they were moved by `nudge`. Where they overlap, they tint once. */
  shade(sprites: readonly Sprite[], { rgb: [red, green, blue], opacity }: Tint, nudge: Point): void {
    const { data, width } = this.image;
    const { lastShaded } = this;
    const [pass, kept] = [++this.passes, 1 - opacity];
    for (const { picture, x, y } of sprites) {
      const { offsets } = this.stampOf(picture);
      const corner = (y + nudge.y) * width + x + nudge.x;
      for (let at = 0; at < offsets.length; at++) {
        const index = corner + (offsets[at] as number);
        if (lastShaded[index] === pass) continue;
        lastShaded[index] = pass;
        data[4 * index] = (data[4 * index] as number) * kept + red * opacity;
        data[4 * index + 1] = (data[4 * index + 1] as number) * kept + green * opacity;
        data[4 * index + 2] = (data[4 * index + 2] as number) * kept + blue * opacity;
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
    const all = new Uint32Array(data.buffer);
    const solid = [...all.keys()].filter((index) => (data[4 * index + 3] as number) > 127);
    const stamp = {
      offsets: Int32Array.from(solid, (index) => Math.floor(index / width) * this.image.width + (index % width)),
      colours: Uint32Array.from(solid, (index) => all[index] as number),
    };
    this.stamps.set(picture, stamp);
    return stamp;
  }
}
