import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix, rampOf } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, wash } from '../paint.ts';
import { foliage, type Ramp } from '../plants.ts';
import { stars } from '../scenery.ts';

export const MIST = mix(P.blue1, P.teal0, 0.45);
export const SHADOW = mix(P.blue0, P.ink, 0.3);

/** Leaves by moonlight, from 0 for the nearest to 1 for those lost in the mist. */
export function moonlit(distance: number): Ramp {
  const dark = mix(SHADOW, MIST, distance * 0.8);
  return rampOf(dark, mix(dark, P.teal1, 0.24 - distance * 0.1), 4);
}

export function nightSky(top: number, horizon: number): Canvas {
  const canvas = new Canvas();
  canvas.fill(bands(top, horizon, [SHADOW, mix(P.blue0, P.blue1, 0.3), MIST], 12));
  stars(canvas, 31, 130, horizon - 30);
  return canvas;
}

export function moon(canvas: Canvas, [x, y]: Point, radius: number, brightness: number): void {
  canvas.glow(x, y, radius * 2.6, P.blue3, brightness * 0.5, 5);
  canvas.disc(x, y, radius, wash(P.blue4, brightness));
  for (const [dx, dy, size] of [
    [-0.4, -0.3, 0.24],
    [0.3, 0.35, 0.3],
    [0.35, -0.45, 0.13],
    [-0.35, 0.45, 0.12],
  ] as const)
    canvas.disc(x + dx * radius, y + dy * radius, size * radius, wash(P.blue1, 0.14));
}

export function cypress(canvas: Canvas, [x, foot]: Point, height: number, ramp: Ramp): void {
  for (let share = 0; share < 1; share += 0.07) {
    const radius = 1 + Math.sin(share ** 0.9 * 2.2) * height * 0.1;
    foliage(canvas, [x, foot - height * (1 - share)], radius, ramp.slice(0, 3), 4);
  }
}

/** Small and green, so that they pass neither for a key's glint nor for the dots of a hint. */
export function fireflies(canvas: Canvas, seed: number, count: number, top: number, bottom: number): void {
  const roll = dice(seed);
  const light: Colour = mix(P.green3, P.teal2, 0.3);
  for (let index = 0; index < count; index++) {
    const [x, y] = [Math.round(((index + roll(0, 1)) * BOARD) / count), Math.round(roll(top, bottom))];
    if (index % 2) canvas.ring(x + 0.5, y + 0.5, 3.6, 4, wash(light, 0.1));
    canvas.rect(x - 1, y, 3, 1, wash(light, 0.22));
    canvas.rect(x, y - 1, 1, 3, wash(light, 0.22));
    canvas.dot(x, y, wash(light, index % 2 ? 0.8 : 0.4));
  }
}
