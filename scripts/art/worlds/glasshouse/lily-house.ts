import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix, toneOf } from '../colour.ts';
import { greatTree } from '../garden/great-tree.ts';
import { BOARD, type Canvas, type Point, wash } from '../paint.ts';
import { foliage, fronds, leaf, shrubbery, sweepOf, vine, wood } from '../plants.ts';
import { faintCloud, hills, litBy } from '../scenery.ts';
import { dawn, LILAC, steamy, steamyLeaves, sunbeams } from './first-light.ts';
import { arch } from './ironwork.ts';

const SUN: Point = [170, 194];
const WATERLINE = 222;

function pool(canvas: Canvas): void {
  const roll = dice(7);
  canvas.rect(0, WATERLINE, BOARD, BOARD - WATERLINE, (x, y) => {
    const ripple = Math.round(Math.sin(y * 1.3) * (1 + (y - WATERLINE) / 50));
    const mirrored = canvas.get(Math.max(0, Math.min(BOARD - 1, x + ripple)), 2 * WATERLINE - 1 - y);
    return mix(mirrored ?? LILAC, LILAC, 0.62);
  });
  for (let y = WATERLINE + 7; y < BOARD; y += 1 + (y - WATERLINE) / 16) {
    const [x, half] = [(y * 97) % BOARD, 6 + (y - WATERLINE) * roll(0.12, 0.2)];
    const ramp = steamyLeaves(0.8 - (y - WATERLINE) / 260);
    canvas.oval(x, y + 1, half, half * 0.28, toneOf(ramp, 0));
    canvas.oval(x, y, half, half * 0.25, toneOf(ramp, 3));
    canvas.line([x, y], [x + half * 0.7, y + half * 0.16], toneOf(ramp, 0));
    // None flowers behind a room, where it could pass for something to fetch.
    if (roll(0, 1) < 0.4 || y < 312) continue;
    for (const angle of [-2.8, -0.35, -2.2, -0.95, -1.57])
      leaf(canvas, [x - half * 0.3, y], angle, half * 0.6, steamy(P.white, 0.1), steamy(P.violet3, 0));
  }
}

function basket(canvas: Canvas, [x, y]: Point, half: number, distance: number): void {
  const [iron, ramp] = [steamy(P.slate2, distance), steamyLeaves(distance)];
  canvas.rect(x, 0, 1, y, iron);
  canvas.oval(x, y, half, half * 0.8, (_x, py) => (py > y ? steamy(P.wood2, distance) : undefined));
  for (const side of [-1, 0.5, 1]) {
    const stem: Point[] = [
      [x, y],
      [x + side * half * 1.4, y - 4],
      [x + side * half, y + half * (2.4 + side * 0.5)],
    ];
    vine(canvas, sweepOf(stem, 1, 1), ramp, 5);
  }
  foliage(canvas, [x, y - half * 0.5], half * 0.9, ramp, 5);
}

/** The lily pool under its arcade, with the great tree beyond the glass. */
export function lilyHouse(): Picture {
  const canvas = dawn(10, 216, SUN);
  faintCloud(canvas, [110, 150], 140, 16, P.skin1, 0.35);
  faintCloud(canvas, [300, 90], 160, 22, P.skin1, 0.3);
  wood(canvas, greatTree([224, 214], 62).knots, litBy(P.skin1, steamy(P.slate2, 0.95), 0.04));
  shrubbery(canvas, hills(212, 2, 20, 1), 7, steamyLeaves(0.85), 4);
  for (const x of [-48, 76, 200, 324, 448]) {
    arch(canvas, [x, 178], 59, 8, steamy(P.slate2, 0.78));
    canvas.ring(x + 62, 106, 16, 2, steamy(P.slate2, 0.78));
    arch(canvas, [x, 76], 59, 8, steamy(P.slate2, 0.45));
  }
  for (const x of [14, 138, 262, 386]) fronds(canvas, [x, WATERLINE], 30, steamyLeaves(0.75));
  basket(canvas, [104, 150], 10, 0.62);
  basket(canvas, [298, 138], 11, 0.62);
  basket(canvas, [44, 70], 16, 0.15);
  basket(canvas, [352, 56], 16, 0.15);
  pool(canvas);
  canvas.rect(0, WATERLINE, BOARD, 1, wash(P.skin1, 0.2));
  for (const x of [0, BOARD]) fronds(canvas, [x, 396], 96, steamyLeaves(0));
  sunbeams(canvas, SUN, [-2.5, -1.7, -0.8], 0.05);
  return canvas;
}
