import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { mix, rampOf, toneOf } from '../colour.ts';
import { bands, Canvas, type Point, toward, wash } from '../paint.ts';
import { fronds, type Ramp, sweepOf, wood } from '../plants.ts';
import { litBy } from '../scenery.ts';

export const LILAC = mix(P.slate3, P.violet3, 0.25);
export const ROSE = mix(P.skin0, P.violet3, 0.42);
export const PEACH = mix(P.skin1, P.red3, 0.25);

/** Something dark against the dawn, from 0 for the nearest to 1 for what is lost in the steam. */
export function steamy(colour: Colour, distance: number): Colour {
  return mix(colour, mix(LILAC, ROSE, distance * 0.6), 0.3 + distance * 0.65);
}

export function steamyLeaves(distance: number): Ramp {
  return rampOf(steamy(mix(P.teal0, P.blue1, 0.4), distance), steamy(mix(P.teal1, P.blue2, distance), distance), 4);
}

export function dawn(top: number, horizon: number, sun: Point): Canvas {
  const canvas = new Canvas();
  canvas.fill(bands(top, horizon, [mix(P.slate2, P.blue2, 0.3), LILAC, ROSE, PEACH], 14));
  canvas.glow(...sun, 76, P.skin1, 0.6, 6);
  canvas.disc(...sun, 14, mix(P.skin1, P.white, 0.45));
  return canvas;
}

export function sunbeams(canvas: Canvas, sun: Point, angles: readonly number[], strength: number): void {
  for (const angle of angles) canvas.bar(sun, toward(sun, angle, 420), 4, wash(P.gold3, strength), 70);
}

export function tallPalm(canvas: Canvas, [x, foot]: Point, crown: Point, length: number, ramp: Ramp): void {
  const trunk = sweepOf([[x, foot], [x, (foot + crown[1]) / 2], crown], length / 13, length / 22);
  wood(canvas, trunk, litBy(PEACH, toneOf(ramp, 0), 0.04));
  fronds(canvas, crown, length, ramp, 1.6);
}
