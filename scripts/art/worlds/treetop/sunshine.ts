import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, type Canvas, type Point, wash } from '../paint.ts';
import { blossom, branching, foliage, type Ramp, wood } from '../plants.ts';
import { litBy } from '../scenery.ts';
import { LEAVES, PETALS } from './canopy.ts';

export const HAZE = mix(P.blue3, P.blue4, 0.45);

export function hazy(colour: Colour, distance: number): Colour {
  return mix(colour, HAZE, distance);
}

export function hazyRamp(ramp: Ramp, distance: number): Ramp {
  return ramp.map((colour) => hazy(colour, distance));
}

/** A bough in leaf and flower. */
export function floweringBough(canvas: Canvas, from: Point, angle: number, reach: number, distance: number): void {
  const knots = branching(Math.round(reach), from, angle, reach / 26, reach, angle);
  const twigs = knots.filter(([, , radius], step) => radius < reach / 70 && step % 13 === 0);
  for (const [x, y] of twigs) foliage(canvas, [x + 3, y + 3], reach / 20, hazyRamp(LEAVES.slice(2), distance), 5);
  wood(canvas, knots, litBy(P.white, hazy(P.wood1, distance), 0.08));
  for (const [x, y] of twigs.filter((_, index) => index % 3 > 0))
    blossom(canvas, [x, y - 2], reach / 22, hazyRamp(PETALS.slice(1), distance * 0.7));
}

export function driftingPetals(canvas: Canvas, seed: number, count: number, strength: number): void {
  const roll = dice(seed);
  for (let index = 0; index < count; index++) {
    const [x, y] = [roll(0, BOARD), roll(0, BOARD)];
    canvas.rect(x, y, 2, 1, wash(mix(P.violet3, P.white, 0.6), strength));
    canvas.rect(x + (index % 2 ? 1 : -1), y + 1, 2, 1, wash(P.violet3, strength));
  }
}
