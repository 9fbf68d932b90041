import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix, toneOf } from '../colour.ts';
import { BOARD, type Canvas, type Point, toward, wash } from '../paint.ts';
import { blossom, flower, leaf, type Ramp, sweepOf, wood } from '../plants.ts';
import { litBy } from '../scenery.ts';
import { LEAVES, PETALS } from './canopy.ts';

export const HAZE = mix(P.blue3, P.blue4, 0.45);

export function hazy(colour: Colour, distance: number): Colour {
  return mix(colour, HAZE, distance);
}

export function hazyRamp(ramp: Ramp, distance: number): Ramp {
  return ramp.map((colour) => hazy(colour, distance));
}

/** A bough in leaf and flower, which sweeps through the points given. */
export function floweringBough(canvas: Canvas, points: readonly Point[], radius: number, distance: number): void {
  const [bough, roll] = [sweepOf(points, radius, 0.5), dice(Math.round(radius * 100 + distance * 10))];
  const twigs = bough.flatMap(([x, y, thickness], step) => {
    const [nextX, nextY] = bough[step + 1] ?? [x, y];
    if (step % 15 !== 14 || step < bough.length * 0.2) return [];
    const heading = Math.atan2(nextY - y, nextX - x);
    const [turn, reach] = [step % 2 ? 1 : -1, roll(7, 12) + thickness * roll(2, 5)];
    const middle = toward([x, y], heading + turn * roll(0.7, 1.2), reach * 0.6);
    return [sweepOf([[x, y], middle, toward(middle, heading + turn * 0.3, reach * 0.6)], thickness * 0.4, 0.4)];
  });
  const buds = [...twigs.flat(), ...bough.slice(-24)].filter(
    ([, , thickness], step) => thickness < 1.3 && step % 5 === 0,
  );
  const [leaves, petals] = [hazyRamp(LEAVES, distance), hazyRamp(PETALS, distance * 0.75)];
  for (const [x, y] of buds) leaf(canvas, [x, y], roll(0, 6.3), roll(6, 10), toneOf(leaves, 5), toneOf(leaves, 4));
  wood(canvas, [...bough, ...twigs.flat()], litBy(P.white, hazy(mix(P.wood1, P.violet1, 0.3), distance), 0.05));
  for (const [x, y] of buds) {
    const place = roll(2, 4.4);
    const at: Point = [x + roll(-4, 4), y + roll(-4, 4)];
    if (distance > 0.7) blossom(canvas, at, roll(2, 4), petals.slice(2));
    else flower(canvas, at, toneOf(petals, place), toneOf(petals, place - 1), toneOf(petals, 0));
  }
}

export function driftingPetals(canvas: Canvas, seed: number, count: number, strength: number): void {
  const roll = dice(seed);
  for (let index = 0; index < count; index++) {
    const [x, y] = [roll(0, BOARD), roll(0, BOARD)];
    canvas.rect(x, y, 2, 1, wash(mix(P.violet3, P.white, 0.6), strength));
    canvas.rect(x + (index % 2 ? 1 : -1), y + 1, 2, 1, wash(P.violet3, strength));
  }
}
