import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { type Curve, dice, zigzag } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, stampInMist, wash } from '../paint.ts';
import { faintCloud, hills, leafyTree, litBy, type Tones } from '../scenery.ts';
import { facet, rockFace } from '../stones.ts';
import { canopy, creeper, frond, palm, pyramid } from './jungle.ts';

const MIST = mix(P.green1, P.slate3, 0.36);

function misty(colour: Colour, distance: number): Tones {
  return litBy(P.green3, mix(colour, MIST, distance), 0.11 - distance * 0.07);
}

function cliff(canvas: Canvas): void {
  const [layer, stones, rough, rock] = [new Canvas(), rockFace(5, 26), zigzag(2, 9, 7), misty(P.green0, 0.5)];
  const top: Curve = (x) => 96 + (Math.max(0, x - 104) / 20) ** 3 * 6 + rough(x) * 0.5;
  layer.below(top, (x, y) => {
    const side = facet(stones, x * 2, Math.floor(y / 2), 2);
    return rock[side === 'crack' ? 'shaded' : side];
  });
  for (const x of [4, 24, 44, 104, 122]) leafyTree(layer, [x, top(x) + 14], 14, misty(P.green1, 0.35));
  const roll = dice(6);
  const water = mix(MIST, P.blue3, 0.2);
  for (let across = -14; across <= 14; across++) {
    for (let y = 96 + (across / 8) ** 2; y < 330; ) {
      const run = roll(8, 40);
      const tone = mix(water, P.blue4, Math.floor(roll(0, 3)) * 0.08);
      for (const end = y + run; y < end; y++) layer.rect(74 + across * (1 + (y - 96) / 500), y, 2, 1, tone);
    }
  }
  stampInMist(canvas, layer, 210, 340, MIST);
  faintCloud(canvas, [76, 322], 120, 36, P.blue4, 0.22);
}

/** The temple in its valley, beside a waterfall, seen from under the trees. */
export function falls(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(0, 260, [mix(P.teal0, MIST, 0.45), MIST, mix(MIST, P.gold3, 0.1)], 12));
  faintCloud(canvas, [290, 128], 190, 44, P.gold3, 0.14);
  canopy(canvas, hills(246, 14, 50, 2), 11, misty(P.green1, 0.8));
  cliff(canvas);
  const ruin = new Canvas();
  pyramid(ruin, [266, 196], 22, litBy(P.gold3, mix(P.wood3, MIST, 0.74), 0.08), misty(P.green1, 0.45).face);
  stampInMist(canvas, ruin, 240, 350, MIST);
  palm(canvas, [166, 330], 84, -10, misty(P.green0, 0.55));
  canopy(canvas, hills(342, 8, 40, 0), 16, misty(P.green1, 0.4));
  const near = misty(P.green0, 0.22);
  palm(canvas, [388, 390], 170, -26, near);
  canopy(canvas, hills(404, 8, 60, 1.5), 24, near);
  for (const left of [150, 230])
    canvas.shape([left, 0, left + 34, 0, left + 190, BOARD, left + 120, BOARD], wash(P.gold3, 0.04));
  for (const [x, length] of [
    [14, 120],
    [38, 62],
    [150, 44],
    [318, 56],
    [352, 98],
    [386, 70],
  ] as const)
    creeper(canvas, [x, 0], length, near.face);
  for (const angle of [-0.3, 0.15, 0.6]) {
    frond(canvas, [-6, 2], angle, 84, near);
    frond(canvas, [406, -2], Math.PI - angle, 76, near);
  }
  return canvas;
}
