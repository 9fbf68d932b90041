import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { type Point, toward } from '../paint.ts';
import { fronds, pot, shrubbery } from '../plants.ts';
import { faintCloud, hills, litBy } from '../scenery.ts';
import { dawn, steamy, steamyLeaves, sunbeams, tallPalm } from './first-light.ts';
import { arch } from './ironwork.ts';

const SUN: Point = [200, 220];

/** Down the nave of the palm house, to the sun in its fanlight. */
export function palmHouse(): Picture {
  const canvas = dawn(20, 236, SUN);
  faintCloud(canvas, [120, 168], 130, 16, P.skin1, 0.35);
  faintCloud(canvas, [290, 128], 150, 20, P.skin1, 0.3);
  shrubbery(canvas, hills(234, 3, 20, 2), 8, steamyLeaves(0.95), 4);
  const far = steamy(P.slate2, 0.85);
  for (let bar = 0; bar <= 12; bar++) {
    const angle = (-bar * Math.PI) / 12;
    canvas.line(toward(SUN, angle, bar % 2 ? 62 : 28), toward(SUN, angle, 300), far);
  }
  for (const radius of [28, 88, 150, 230]) canvas.ring(...SUN, radius, 1, (_x, y) => (y <= SUN[1] ? far : undefined));
  arch(canvas, SUN, 56, 7, steamy(P.slate2, 0.75));
  arch(canvas, SUN, 112, 11, steamy(P.slate2, 0.68));
  arch(canvas, SUN, 184, 16, steamy(P.slate2, 0.3));
  tallPalm(canvas, [150, 270], [158, 196], 26, steamyLeaves(0.82));
  tallPalm(canvas, [256, 270], [246, 182], 30, steamyLeaves(0.82));
  shrubbery(canvas, hills(256, 5, 26, 1), 12, steamyLeaves(0.65), 6);
  tallPalm(canvas, [96, 330], [108, 158], 46, steamyLeaves(0.58));
  tallPalm(canvas, [316, 330], [300, 146], 50, steamyLeaves(0.58));
  for (const x of [130, 200, 276]) fronds(canvas, [x, 296], 40, steamyLeaves(0.5));
  shrubbery(canvas, hills(304, 6, 36, 3), 18, steamyLeaves(0.35), 9);
  tallPalm(canvas, [10, 400], [34, 96], 72, steamyLeaves(0.15));
  tallPalm(canvas, [396, 400], [372, 76], 72, steamyLeaves(0.15));
  for (const x of [70, 160, 250, 336]) {
    fronds(canvas, [x, 362], 50, steamyLeaves(0.2));
    pot(canvas, [x, 392], 30, litBy(P.skin1, steamy(P.wood2, 0), 0.14));
  }
  shrubbery(canvas, hills(402, 5, 30, 0), 20, steamyLeaves(0), 11);
  sunbeams(canvas, SUN, [-2.7, -2.05, -1.3, -0.55], 0.06);
  return canvas;
}
