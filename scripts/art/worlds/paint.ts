import { type Colour, Picture } from '../picture.ts';
import type { Curve } from './chance.ts';
import { mix } from './colour.ts';

export const BOARD = 400;

export type Point = readonly [x: number, y: number];

/** Chooses a pixel's colour from its place and what is already there; `undefined` leaves it alone. */
export type Shader = (x: number, y: number, under: Colour) => Colour | undefined;
export type Brush = Colour | Shader;

/** A board-sized picture with hard-edged drawing tools. */
export class Canvas extends Picture {
  constructor() {
    super(BOARD, BOARD);
  }

  dot(x: number, y: number, brush: Brush): void {
    const [column, row] = [Math.round(x), Math.round(y)];
    const colour = typeof brush === 'number' ? brush : brush(column, row, this.get(column, row) ?? 0);
    if (colour !== undefined) this.set(column, row, colour);
  }

  rect(left: number, top: number, width: number, height: number, brush: Brush): void {
    for (let y = Math.round(top); y < Math.round(top + height); y++) {
      for (let x = Math.round(left); x < Math.round(left + width); x++) this.dot(x, y, brush);
    }
  }

  fill(brush: Brush): void {
    this.rect(0, 0, BOARD, BOARD, brush);
  }

  /** Fills everything under a skyline. */
  below(skyline: Curve, brush: Brush): void {
    for (let x = 0; x < BOARD; x++) this.rect(x, skyline(x), 1, BOARD - skyline(x), brush);
  }

  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, brush: Brush): void {
    const [cx, cy] = [Math.round(centreX), Math.round(centreY)];
    for (let y = -Math.ceil(radiusY); y < radiusY; y++) {
      const half = Math.round(radiusX * Math.sqrt(Math.max(0, 1 - ((y + 0.5) / radiusY) ** 2)));
      this.rect(cx - half, cy + y, half * 2, 1, brush);
    }
  }

  disc(x: number, y: number, radius: number, brush: Brush): void {
    this.oval(x, y, radius, radius, brush);
  }

  line([x0, y0]: Point, [x1, y1]: Point, brush: Brush): void {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))));
    for (let step = 0; step <= steps; step++) {
      this.dot(x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps, brush);
    }
  }

  /** A straight bar, which may taper. */
  bar([x0, y0]: Point, [x1, y1]: Point, width: number, brush: Brush, endWidth = width): void {
    const length = 2 * Math.hypot(x1 - x0, y1 - y0);
    const [dx, dy] = [(y0 - y1) / length, (x1 - x0) / length];
    const side = (x: number, y: number, reach: number): number[] => [x + dx * reach, y + dy * reach];
    this.shape(
      [...side(x0, y0, width), ...side(x1, y1, endWidth), ...side(x1, y1, -endWidth), ...side(x0, y0, -width)],
      brush,
    );
  }

  ring(x: number, y: number, radius: number, width: number, brush: Brush): void {
    this.disc(x, y, radius + 1, (px, py, under) => {
      const inside = radius - Math.hypot(px + 0.5 - x, py + 0.5 - y);
      if (inside < 0 || inside >= width) return undefined;
      return typeof brush === 'number' ? brush : brush(px, py, under);
    });
  }

  /** Fills a polygon given as x, y, x, y and so on. */
  shape(corners: readonly number[], brush: Brush): void {
    for (let y = 0; y < BOARD; y++) {
      const crossings: number[] = [];
      for (let index = 0; index < corners.length; index += 2) {
        const [x0 = 0, y0 = 0, x1 = corners[0] ?? 0, y1 = corners[1] ?? 0] = corners.slice(index, index + 4);
        if (y0 <= y + 0.5 !== y1 <= y + 0.5) crossings.push(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0));
      }
      crossings.sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        const [from = 0, to = 0] = crossings.slice(index, index + 2);
        this.rect(from, y, to - from, 1, brush);
      }
    }
  }

  /** A pool of light in a few flat rings. */
  glow(x: number, y: number, radius: number, light: Colour, strength: number, rings = 4): void {
    this.disc(x, y, radius + 2, (px, py, under) => {
      const ring = stepped((1 - Math.hypot(px + 0.5 - x, py + 0.5 - y) / radius) * rings + 1, px, py, 0.1);
      return mix(under, light, strength * (Math.min(rings, Math.max(0, ring)) / rings) ** 1.5);
    });
  }
}

/** The point `reach` away from another, at an angle clockwise from the right. */
export function toward([x, y]: Point, angle: number, reach: number): Point {
  return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
}

/** Rounds down, with a chequered seam just before each step and flat colour everywhere else. */
function stepped(value: number, x: number, y: number, seam = 0.2): number {
  return Math.floor(value + ((x + y) & 1 ? seam : 0));
}

/** Flat bands running through `stops` from `top` to `bottom`. */
export function bands(top: number, bottom: number, stops: readonly Colour[], count: number): Shader {
  return (x, y) => {
    const band = stepped(((y - top) / (bottom - top)) * count, x, y);
    const place = Math.max(0, Math.min(1, band / count)) * (stops.length - 1);
    return mix(stops[Math.floor(place)] ?? 0, stops[Math.ceil(place)] ?? 0, place % 1);
  };
}

/** Lays a see-through wash over what is there. */
export function wash(colour: Colour, amount: number): Shader {
  return (_x, _y, under) => mix(under, colour, amount);
}

/** Copies a finished layer down, sinking it into mist between two heights. */
export function stampInMist(canvas: Canvas, layer: Picture, top: number, bottom: number, mist: Colour): void {
  canvas.stamp(layer.map((colour, x, y) => colour && bands(top, bottom, [colour, mist], 6)(x, y, colour)));
}
