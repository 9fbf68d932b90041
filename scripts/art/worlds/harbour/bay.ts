import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { type Curve, zigzag } from '../chance.ts';
import { mix } from '../colour.ts';
import { bands, Canvas, stampInMist } from '../paint.ts';
import { birds, faintCloud, hills, leafyTree, litBy, mountain, type Tones } from '../scenery.ts';
import { facet, rockFace } from '../stones.ts';
import { afloat, crane, houses, lighthouse, sea, ship } from './port.ts';

const HAZE = mix(P.blue2, P.blue3, 0.62);
const HORIZON = 250;

function hazy(colour: Colour, distance: number): Tones {
  const face = mix(colour, HAZE, distance);
  return { lit: mix(face, P.white, 0.14), face, shaded: mix(face, P.blue1, 0.2) };
}

function town(layer: Canvas): void {
  const hill: Curve = (x) => 186 + (x / 150) ** 2 * 84 + hills(0, 3, 14, 1)(x);
  layer.below(hill, hazy(P.green2, 0.68).face);
  for (const x of [6, 24, 47, 70, 92]) leafyTree(layer, [x, hill(x) + 6], 8, hazy(P.green1, 0.66));
  const colours = {
    walls: [hazy(P.white, 0.6), hazy(P.wood4, 0.55), hazy(P.slate4, 0.45)],
    roof: hazy(P.red1, 0.62),
    pane: hazy(P.blue1, 0.55).face,
  };
  houses(layer, [2, 70], (x) => 222 + x * 0.15, 12, colours);
  houses(layer, [-4, 104], (x) => 248 + x * 0.08, 13, colours);
  crane(layer, [136, 278], 74, 36, hazy(P.slate1, 0.62));
  houses(layer, [4, 118], () => 272, 15, colours);
  layer.shape([0, 274, 156, 276, 164, 284, 0, 284], hazy(P.slate3, 0.55).face);
}

function headland(layer: Canvas): void {
  const [rough, stones, rock] = [zigzag(4, 6, 3), rockFace(8, 15), hazy(P.slate2, 0.6)];
  const top: Curve = (x) => 244 + (Math.max(0, 338 - x) / 50) ** 2.4 * 44 + rough(x);
  lighthouse(layer, [352, 250], 104, hazy(P.white, 0.55), hazy(P.red1, 0.6));
  layer.below(top, (x, y) => {
    if (y < top(x) + 5 + rough(x * 2) && x > 316) return hazy(P.green2, 0.62).face;
    const side = facet(stones, x, y, 2);
    return rock[side === 'crack' ? 'shaded' : side];
  });
}

/** The port by day, from the water. The sky is kept deep, so that pale outlines show against it. */
export function bay(): Picture {
  const canvas = new Canvas();
  canvas.fill(
    bands(0, HORIZON, [mix(P.blue2, P.blue1, 0.25), mix(P.blue2, P.blue3, 0.3), mix(HAZE, P.blue3, 0.5)], 12),
  );
  faintCloud(canvas, [290, 246], 240, 86, P.white, 0.3);
  faintCloud(canvas, [70, 222], 190, 70, P.white, 0.26);
  faintCloud(canvas, [70, 76], 130, 32, P.white, 0.3);
  faintCloud(canvas, [318, 62], 110, 24, P.white, 0.3);
  const range = new Canvas();
  mountain(range, [214, 214], litBy(P.white, mix(HAZE, P.blue2, 0.3), 0.06));
  stampInMist(canvas, range, 220, 262, HAZE);
  birds(
    canvas,
    [
      [196, 112],
      [208, 106],
      [215, 117],
    ],
    mix(HAZE, P.white, 0.4),
  );
  sea(canvas, HORIZON, [mix(HAZE, P.blue2, 0.2), mix(P.blue2, P.teal1, 0.25), mix(P.blue1, P.teal1, 0.35)], P.blue4);
  afloat(canvas, 260, (layer) => ship(layer, [262, 260], 14, hazy(P.wood1, 0.7), hazy(P.white, 0.55), 'set'));
  afloat(canvas, 283, town);
  afloat(canvas, 290, headland);
  afloat(canvas, 338, (layer) => ship(layer, [212, 338], 58, hazy(P.slate0, 0.5), hazy(P.white, 0.58), 'set'));
  return canvas;
}
