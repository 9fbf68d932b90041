import { PNG } from 'pngjs';

/** 0xRRGGBB. Pixels are opaque or absent: pixel art has no soft edges. */
export type Colour = number;

/** Pictures by their path in gfx/, without the extension. */
export type Sheet = Record<string, Picture>;

export class Picture {
  private readonly pixels: (Colour | undefined)[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Array(width * height).fill(undefined);
  }

  /** Reads a drawing typed as text, a character a pixel, with `.` for none. */
  static fromText(drawing: string, inks: Readonly<Record<string, Colour>>): Picture {
    const rows = drawing.trim().split(/\s+/);
    const picture = new Picture(rows[0]?.length ?? 0, rows.length);
    rows.forEach((row, y) => {
      if (row.length !== picture.width) throw new Error(`Row ${y} is not ${picture.width} wide: ${row}`);
      [...row].forEach((character, x) => {
        if (character !== '.' && inks[character] === undefined) throw new Error(`No ink for "${character}": ${row}`);
        picture.set(x, y, inks[character]);
      });
    });
    return picture;
  }

  get(x: number, y: number): Colour | undefined {
    return this.contains(x, y) ? this.pixels[y * this.width + x] : undefined;
  }

  set(x: number, y: number, colour: Colour | undefined): void {
    if (this.contains(x, y)) this.pixels[y * this.width + x] = colour;
  }

  stamp(other: Picture, left = 0, top = 0): this {
    for (let y = 0; y < other.height; y++) {
      for (let x = 0; x < other.width; x++) {
        const colour = other.get(x, y);
        if (colour !== undefined) this.set(left + x, top + y, colour);
      }
    }
    return this;
  }

  /** A new picture of the same size, each pixel chosen by `paint`. */
  map(paint: (colour: Colour | undefined, x: number, y: number) => Colour | undefined): Picture {
    const result = new Picture(this.width, this.height);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) result.set(x, y, paint(this.get(x, y), x, y));
    }
    return result;
  }

  mirrored(): Picture {
    return this.map((_, x, y) => this.get(this.width - 1 - x, y));
  }

  /** Adds a one-pixel line around the shape, where the picture has room for it. */
  outlined(line: Colour): Picture {
    return this.map((colour, x, y) => {
      const neighbours = [this.get(x - 1, y), this.get(x + 1, y), this.get(x, y - 1), this.get(x, y + 1)];
      return colour ?? (neighbours.some((neighbour) => neighbour !== undefined) ? line : undefined);
    });
  }

  enlarged(times: number): Picture {
    return new Picture(this.width * times, this.height * times).map((_, x, y) =>
      this.get(Math.floor(x / times), Math.floor(y / times)),
    );
  }

  toPng(): Buffer {
    const png = new PNG({ width: this.width, height: this.height });
    this.pixels.forEach((colour, index) => {
      png.data.writeUInt32BE(colour === undefined ? 0 : colour * 0x100 + 0xff, index * 4);
    });
    return PNG.sync.write(png);
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
