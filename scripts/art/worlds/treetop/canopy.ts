import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice, patches } from '../chance.ts';
import { mix, rampOf, toneOf } from '../colour.ts';
import { BOARD, Canvas, type Point, wash } from '../paint.ts';
import { flower, foliage, type Ramp, sweepOf, wood } from '../plants.ts';

export const BARK: Ramp = [P.wood0, ...rampOf(mix(P.wood0, P.wood1, 0.6), mix(P.wood3, P.slate4, 0.45), 5)];
export const PETALS: Ramp = [
  mix(P.violet2, P.red1, 0.4),
  mix(P.violet3, P.red2, 0.3),
  mix(P.violet3, P.skin1, 0.25),
  mix(P.violet3, P.white, 0.55),
  mix(P.violet3, P.white, 0.85),
];
export const LEAVES: Ramp = [P.green0, mix(P.green0, P.green1, 0.55), ...rampOf(P.green1, P.green2, 3), P.green3];

const SUNLIT: Ramp = [...LEAVES.slice(1, 5), mix(P.green2, P.green3, 0.4)];

/** Two radii, and the points that a limb sweeps through. */
const LIMBS: readonly (readonly [number, number, ...Point[]])[] = [
  [40, 22, [196, 440], [214, 340], [190, 280]],
  [20, 6, [190, 300], [150, 240], [60, 300], [-10, 190]],
  [20, 6, [204, 310], [260, 240], [340, 290], [410, 180]],
  [15, 4, [186, 284], [150, 210], [60, 200], [90, 40]],
  [15, 4, [200, 284], [240, 200], [340, 190], [310, 30]],
  [11, 3, [194, 280], [220, 180], [170, 120], [204, -10]],
];

function limbs(canvas: Canvas): void {
  const [layer, grain] = [new Canvas(), patches(5, 4)];
  const knots = LIMBS.flatMap(([radius, endRadius, ...points]) => sweepOf(points, radius, endRadius));
  // The layer holds places on the ramp, which the grain then shifts.
  wood(layer, knots, { lit: 3, face: 2, shaded: 1 }, 0);
  // The grain fans out from the foot of the trunk.
  const furrow = (x: number, y: number): number =>
    grain(Math.atan2(x - 198, 520 - y) * 330 + 600, Math.hypot(x - 198, 520 - y) / 6);
  canvas.stamp(
    layer.map((tone, x, y) => {
      if (tone === undefined) return undefined;
      return mix(toneOf(BARK, tone - (furrow(x, y) < 0.27 ? 1 : 0)), P.green0, 0.15);
    }),
  );
}

function spray(canvas: Canvas, [x, y]: Point, count: number, shade: number): void {
  const roll = dice(Math.round(x + y * 3) + 99);
  const tone = (place: number): number => mix(toneOf(PETALS, place), P.green0, shade);
  for (let index = 0; index < count; index++) {
    const [angle, reach] = [index * 2.4, Math.sqrt(index) * 4.2];
    const [left, top] = [x + Math.cos(angle) * reach * 1.2, y + Math.sin(angle) * reach * 0.8];
    const place = top > y + 2 ? 2 : roll(2.6, 4);
    canvas.disc(left + 1, top + 1.5, 3.6, mix(toneOf(PETALS, 0), P.green0, 0.55));
    flower(canvas, [left, top], tone(place), tone(place - 1), tone(0));
  }
}

/** The crown of the great tree: its limbs, among leaves and the first blossom. */
export function canopy(): Picture {
  const [canvas, roll, bloom] = [new Canvas(), dice(6), patches(8, 38)];
  const clumps = (apart: number): Point[] => {
    const places: Point[] = [];
    for (let y = BOARD + 10; y > -20; y -= apart * 0.7)
      for (let x = roll(-apart, 0); x < BOARD + 10; x += apart * roll(0.8, 1.2)) places.push([x, y + roll(-8, 8)]);
    return places;
  };
  canvas.fill(P.green0);
  for (const at of clumps(30)) foliage(canvas, at, roll(14, 20), LEAVES.slice(0, 4), 8);
  limbs(canvas);
  for (const [x, y] of clumps(44)) {
    const isOverTrunk = y > 236 && Math.abs(x - 198) < 70;
    if (isOverTrunk || roll(0, 1) < y / 1200) continue;
    canvas.oval(x + 3, y + 10, 22, 15, wash(P.green0, 0.5));
    foliage(canvas, [x, y], roll(16, 23), y + roll(-60, 60) < 250 ? SUNLIT : LEAVES.slice(0, 5), 8);
  }
  for (const [x, y] of clumps(26)) {
    const plenty = bloom(x, y) - 0.54 - y / 3000;
    const isOverTrunk = y > 226 && Math.abs(x - 198) < 56;
    if (plenty > 0 && !isOverTrunk) spray(canvas, [x, y], Math.min(9, 1 + Math.ceil(plenty * 36)), 0.14 + y / 2400);
  }
  return canvas;
}
