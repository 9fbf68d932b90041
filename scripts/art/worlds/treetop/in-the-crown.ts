import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, wash } from '../paint.ts';
import { shrubbery } from '../plants.ts';
import { faintCloud, hills } from '../scenery.ts';
import { LEAVES } from './canopy.ts';
import { driftingPetals, floweringBough, HAZE, hazyRamp } from './sunshine.ts';

/** From the furthest: a radius, a distance, and the points that it sweeps through. */
const BOUGHS: readonly (readonly [number, number, ...Point[]])[] = [
  [6, 0.8, [150, 380], [130, 260], [200, 250], [196, 190]],
  [5, 0.8, [410, 150], [330, 170], [290, 110], [220, 128]],
  [7, 0.64, [-10, 250], [70, 250], [90, 170], [178, 172]],
  [7, 0.64, [410, 300], [320, 300], [320, 220], [232, 212]],
  [6, 0.5, [-10, 130], [50, 140], [80, 90], [150, 100]],
  [8, 0.36, [410, 70], [330, 90], [280, 20], [180, 44]],
  [8, 0.36, [-10, 360], [60, 350], [70, 300], [170, 310]],
];

/** Bough behind bough, with the sun coming through. */
export function inTheCrown(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(0, 300, [mix(P.blue2, P.blue3, 0.4), P.blue3, HAZE], 12));
  canvas.glow(226, 160, 110, P.white, 0.5, 7);
  faintCloud(canvas, [170, 250], 240, 44, P.white, 0.55);
  shrubbery(canvas, hills(268, 8, 30, 1), 13, hazyRamp(LEAVES.slice(2), 0.7));
  for (const [radius, distance, ...points] of BOUGHS) floweringBough(canvas, points, radius, distance);
  shrubbery(canvas, hills(352, 10, 40, 4), 20, hazyRamp(LEAVES.slice(2), 0.48), 7);
  shrubbery(canvas, hills(394, 8, 50, 1), 24, hazyRamp(LEAVES.slice(2), 0.28), 9);
  for (const left of [230, 300, 390])
    canvas.shape([left, 0, left + 24, 0, left - 130, BOARD, left - 190, BOARD], wash(P.white, 0.1));
  driftingPetals(canvas, 5, 90, 0.6);
  return canvas;
}
