import { dice } from '../chance.ts';
import type { Point } from '../paint.ts';
import { type Knot, sweepOf } from '../plants.ts';

/** The trunk, the roots and the main boughs of a tree 100 high: two radii, and then x, y, x, y and so on. */
const LIMBS: readonly (readonly number[])[] = [
  [8, 5.5, 0, 0, 3, -14, -4, -24, 0, -38],
  [5, 1.5, -2, -10, -7, 0, -20, 1],
  [5, 1.5, 3, -10, 8, 0, 21, 1],
  [4, 0.4, -1, -32, -16, -50, -36, -34, -64, -52],
  [4, 0.4, 0, -30, 16, -46, 38, -36, 66, -50],
  [4, 0.4, -1, -36, -6, -58, -34, -56, -46, -78],
  [4, 0.4, 1, -36, 12, -60, 30, -52, 47, -77],
  [3.6, 0.4, 0, -38, 2, -60, -18, -66, -17, -92],
  [3, 0.4, 1, -46, 0, -66, 20, -68, 18, -92],
];
const FIRST_BOUGH = 3;

export interface Tree {
  readonly knots: readonly Knot[];
  /** Where leaves or blossom would be, from the top down. */
  readonly tips: readonly Point[];
}

/** The garden's great tree, which has the same shape wherever it is seen. */
export function greatTree([footX, footY]: Point, height: number): Tree {
  const [roll, scale] = [dice(11), height / 100];
  const placed = (x: number, y: number): Point => [footX + x * scale, footY + y * scale];
  const [knots, tips]: [Knot[], Point[]] = [[], []];

  const twigs = (bough: readonly Knot[], count: number, length: number): void => {
    for (let twig = 0; twig < count; twig++) {
      const step = Math.floor(bough.length * (0.35 + (0.55 * twig) / count));
      const [[x, y, radius] = [0, 0, 0], [nextX, nextY] = [x, y]] = bough.slice(step);
      const angle = Math.atan2(nextY - y, nextX - x) + (twig % 2 ? 1 : -1) * roll(0.5, 0.95);
      const reach = length * scale * roll(0.75, 1.15);
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const tip: Point = [x + dx, y + dy - reach * 0.25];
      const grown = sweepOf([[x, y], [x + dx * 0.6, y + dy * 0.7], tip], radius * 0.5, 0.3);
      knots.push(...grown);
      if (count > 2) tips.push(tip);
      if (count > 2 && reach > 7) twigs(grown, 2, length * 0.45);
    }
  };

  LIMBS.forEach(([radius = 0, endRadius = 0, ...places], index) => {
    const points = places.flatMap((x, at) => (at % 2 ? [] : [placed(x, places[at + 1] ?? 0)]));
    const limb = sweepOf(points, radius * scale, endRadius * scale);
    knots.push(...limb);
    if (index < FIRST_BOUGH) return;
    tips.push(...points.slice(-1));
    twigs(limb, 6, 15);
  });
  return { knots, tips: tips.sort((a, b) => a[1] - b[1]) };
}
