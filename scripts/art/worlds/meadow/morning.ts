import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { type Curve, dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, stampInMist, wash } from '../paint.ts';
import { birds, cloud, hills, leafyTree, mountain, pine, rampart, type Tones, tower } from '../scenery.ts';

const HAZE = mix(P.blue3, P.blue4, 0.55);

function hazy(lit: Colour, face: Colour, shaded: Colour, distance: number): Tones {
  return { lit: mix(lit, HAZE, distance), face: mix(face, HAZE, distance), shaded: mix(shaded, HAZE, distance) };
}

function leaves(distance: number): Tones {
  return hazy(mix(P.green2, P.green3, 0.3), mix(P.green2, P.teal0, 0.35), mix(P.green1, P.teal0, 0.5), distance);
}

function sky(canvas: Canvas): void {
  canvas.fill(bands(0, 240, [mix(P.blue2, P.blue3, 0.4), P.blue3, P.blue4], 12));
  const far: Tones = { lit: mix(P.blue4, P.white, 0.25), face: P.blue4, shaded: mix(P.blue4, P.blue3, 0.2) };
  cloud(canvas, [4, 232], 170, 84, far);
  cloud(canvas, [366, 226], 210, 92, far);
  const near: Tones = { lit: mix(P.white, P.blue4, 0.4), face: P.blue4, shaded: mix(P.blue4, P.blue3, 0.4) };
  cloud(canvas, [36, 86], 124, 34, near);
  cloud(canvas, [356, 58], 110, 27, near);
  cloud(canvas, [252, 140], 64, 16, near);
  birds(
    canvas,
    [
      [186, 152],
      [197, 147],
      [203, 157],
    ],
    mix(P.blue2, P.blue3, 0.5),
  );
}

function mountains(canvas: Canvas): void {
  const [far, near] = [new Canvas(), new Canvas()];
  for (const peak of [
    [22, 196],
    [205, 188],
    [268, 202],
    [384, 190],
  ] as const) {
    mountain(far, peak, hazy(P.blue3, mix(P.blue2, P.blue3, 0.7), mix(P.blue2, P.blue3, 0.5), 0.4));
  }
  const rock = hazy(mix(P.slate4, P.blue3, 0.4), mix(P.slate4, P.blue2, 0.45), mix(P.slate3, P.blue2, 0.6), 0.42);
  for (const peak of [
    [178, 184],
    [114, 152],
  ] as const)
    mountain(near, peak, rock, { lit: mix(P.white, P.blue4, 0.3), face: P.blue4, shaded: mix(P.blue4, P.slate4, 0.4) });
  stampInMist(canvas, far, 205, 270, HAZE);
  stampInMist(canvas, near, 215, 285, HAZE);
}

function castle(canvas: Canvas): void {
  const wall = hazy(P.white, mix(P.slate4, P.white, 0.2), mix(P.slate3, P.blue2, 0.2), 0.35);
  const roof = hazy(P.red3, mix(P.red2, P.violet2, 0.3), P.violet1, 0.55);
  tower(canvas, [309, 214], 6, 262, wall, roof);
  tower(canvas, [297, 228], 4, 262, wall, roof);
  tower(canvas, [321, 228], 5, 262, wall);
  rampart(canvas, [285, 242], 50, 266, 2, wall.face);
  tower(canvas, [284, 239], 4, 268, wall, roof);
  tower(canvas, [335, 237], 4, 268, wall, roof);
  const dark = mix(P.slate2, HAZE, 0.5);
  for (const [x, y] of [
    [309, 221],
    [309, 231],
    [297, 233],
    [321, 234],
    [284, 246],
    [335, 245],
  ] as const) {
    canvas.rect(x, y, 1, 3, dark);
  }
  canvas.oval(309, 258, 4, 8, dark);
}

function hillside(canvas: Canvas, skyline: Curve, distance: number): void {
  const grass = hazy(P.green3, mix(P.green3, P.green2, 0.55), mix(P.green2, P.teal1, 0.5), distance);
  const slope = bands(0, 60, [grass.face, grass.shaded], 4);
  canvas.below(skyline, (x, y) => {
    const depth = y - Math.round(skyline(x));
    return depth < 2 + (skyline(x - 12) - skyline(x + 12)) * 0.5 ? grass.lit : slope(x + y - depth, depth, 0);
  });
}

function lane(canvas: Canvas): void {
  for (let y = 259; y < 345; y++) {
    const near = (y - 259) / 70;
    const centre = 309 - near * 70 - Math.sin(near * 7.5) * (8 + near * 18);
    canvas.rect(centre - 2 - near * 8, y, 4 + near * 16, 1, mix(mix(P.wood4, P.gold3, 0.4), HAZE, 0.6));
  }
}

function flowers(canvas: Canvas, skyline: Curve): void {
  const roll = dice(5);
  for (let count = 0; count < 70; count++) {
    const x = Math.round(roll(0, BOARD));
    const y = Math.round(skyline(x) + roll(7, 60));
    for (const [dx, height] of [
      [-2, 2],
      [0, 3],
      [2, 2],
    ] as const)
      canvas.rect(x + dx, y - height, 1, height, wash(P.teal0, 0.14));
    if (count % 3 === 0) canvas.rect(x, y - 5, 2, 2, wash(P.white, 0.5));
  }
}

/** Hills, mountains and a far castle. The upper third is open sky, to leave room for the title. */
export function morning(): Picture {
  const canvas = new Canvas();
  const roll = dice(11);
  sky(canvas);
  mountains(canvas);
  const woods = hills(272, 6, 40, 1);
  const distant = mix(P.teal1, HAZE, 0.68);
  for (let x = 0; x < BOARD; x += roll(3, 7)) pine(canvas, [x, woods(x) + 3], roll(8, 16), distant);
  canvas.below(woods, distant);
  castle(canvas);
  const mound: Curve = (x) => 294 - 35 * Math.exp(-(((x - 310) / 78) ** 2)) - 12 * Math.exp(-(((x - 60) / 70) ** 2));
  hillside(canvas, mound, 0.62);
  lane(canvas);
  for (const x of [30, 44, 55, 140, 151, 256, 267, 352, 366, 377])
    leafyTree(canvas, [x, mound(x) + roll(4, 9)], roll(6, 9), leaves(0.62));
  const middle = hills(320, 13, 58, 0.1);
  hillside(canvas, middle, 0.52);
  for (const x of [84, 110, 128, 318, 338]) leafyTree(canvas, [x, middle(x) + roll(5, 12)], roll(10, 15), leaves(0.52));
  const front = hills(356, 11, 70, 3.1);
  hillside(canvas, front, 0.42);
  flowers(canvas, front);
  leafyTree(canvas, [16, 372], 30, leaves(0.44));
  leafyTree(canvas, [386, 362], 22, leaves(0.44));
  return canvas;
}
