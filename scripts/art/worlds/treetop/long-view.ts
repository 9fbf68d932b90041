import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { domes } from '../glasshouse/ironwork.ts';
import { BOARD, bands, Canvas, stampInMist } from '../paint.ts';
import { blossom, shrubbery } from '../plants.ts';
import { birds, faintCloud, hills, leafyTree, litBy, mountain } from '../scenery.ts';
import { LEAVES, PETALS } from './canopy.ts';
import { driftingPetals, floweringBough, HAZE, hazy, hazyRamp } from './sunshine.ts';

/** From high in the tree: the glasshouse far below, and the country beyond the wall. */
export function longView(): Picture {
  const [canvas, range, roll] = [new Canvas(), new Canvas(), dice(2)];
  canvas.fill(bands(0, 226, [P.blue2, mix(P.blue2, P.blue3, 0.7), HAZE], 14));
  canvas.glow(130, 120, 90, P.white, 0.5, 6);
  canvas.disc(130, 120, 13, mix(P.white, P.gold3, 0.3));
  faintCloud(canvas, [262, 204], 170, 44, P.white, 0.55);
  faintCloud(canvas, [110, 210], 130, 26, P.white, 0.5);
  faintCloud(canvas, [250, 96], 110, 20, P.white, 0.45);
  for (const peak of [
    [50, 196],
    [180, 194],
    [330, 200],
  ] as const)
    mountain(range, peak, litBy(P.white, hazy(P.blue2, 0.62), 0.05));
  stampInMist(canvas, range, 200, 240, HAZE);
  for (const [level, distance] of [
    [224, 0.82],
    [236, 0.75],
    [254, 0.68],
  ] as const) {
    const skyline = hills(level, 4, 34, level);
    canvas.below(skyline, hazy(mix(P.green2, P.green3, 0.5), distance));
    for (let x = roll(0, 20); x < BOARD; x += roll(6, 44))
      leafyTree(
        canvas,
        [x, skyline(x) + roll(1, 8)],
        (level - 206) / 9,
        litBy(P.white, hazy(P.green2, distance), 0.06),
      );
    if (level === 236) domes(canvas, [232, 246], 11, hazy(P.teal1, 0.72), hazy(P.white, 0.65));
  }
  birds(
    canvas,
    [
      [196, 160],
      [207, 154],
      [214, 163],
    ],
    hazy(P.blue1, 0.5),
  );
  for (const [level, radius, distance] of [
    [288, 15, 0.64],
    [334, 20, 0.5],
    [386, 26, 0.2],
  ] as const) {
    const skyline = hills(level, 10, 44, level);
    shrubbery(canvas, skyline, radius, hazyRamp(LEAVES.slice(2), distance), radius / 3);
    const petals = hazyRamp(PETALS.slice(2), distance * 0.8);
    for (let x = roll(0, 30); x < BOARD; x += roll(40, 90)) {
      for (let spray = 0; spray < 16; spray++)
        blossom(
          canvas,
          [x + roll(-1, 1) * radius, skyline(x) + roll(-0.4, 0.6) * radius],
          radius * roll(0.1, 0.22),
          petals,
        );
    }
  }
  floweringBough(
    canvas,
    [
      [410, 150],
      [350, 160],
      [320, 110],
      [244, 134],
    ],
    5,
    0.6,
  );
  floweringBough(
    canvas,
    [
      [-10, 60],
      [60, 80],
      [90, 10],
      [190, 34],
    ],
    7,
    0.32,
  );
  floweringBough(
    canvas,
    [
      [-10, 300],
      [50, 290],
      [60, 220],
      [140, 222],
    ],
    6,
    0.62,
  );
  driftingPetals(canvas, 3, 70, 0.6);
  return canvas;
}
