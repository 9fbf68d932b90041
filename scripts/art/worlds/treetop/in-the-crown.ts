import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { mix } from '../colour.ts';
import { shrubbery } from '../garden/night.ts';
import { BOARD, bands, Canvas, wash } from '../paint.ts';
import { faintCloud, hills } from '../scenery.ts';
import { LEAVES } from './canopy.ts';
import { driftingPetals, floweringBough, HAZE, hazyRamp } from './sunshine.ts';

/** Bough behind bough, with the sun coming through. */
export function inTheCrown(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(0, 300, [mix(P.blue2, P.blue3, 0.4), P.blue3, HAZE], 12));
  canvas.glow(214, 168, 120, P.gold3, 0.5, 7);
  faintCloud(canvas, [190, 264], 240, 44, P.white, 0.5);
  floweringBough(canvas, [110, 300], -0.95, 150, 0.74);
  floweringBough(canvas, [310, 296], -2.1, 146, 0.74);
  shrubbery(canvas, hills(290, 8, 30, 1), 14, hazyRamp(LEAVES.slice(2), 0.66));
  floweringBough(canvas, [-10, 220], -0.45, 204, 0.58);
  floweringBough(canvas, [410, 190], -2.75, 196, 0.58);
  shrubbery(canvas, hills(340, 10, 40, 4), 20, hazyRamp(LEAVES.slice(2), 0.48), 7);
  floweringBough(canvas, [-10, 60], -0.1, 222, 0.34);
  floweringBough(canvas, [410, 390], -2.8, 230, 0.3);
  floweringBough(canvas, [-10, 390], -0.4, 180, 0.3);
  for (const left of [230, 300, 390])
    canvas.shape([left, 0, left + 24, 0, left - 130, BOARD, left - 190, BOARD], wash(P.gold3, 0.1));
  driftingPetals(canvas, 5, 90, 0.6);
  return canvas;
}
