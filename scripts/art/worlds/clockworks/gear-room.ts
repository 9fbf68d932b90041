import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, wash } from '../paint.ts';
import { embossed, litBy, type Tones } from '../scenery.ts';
import { gear, pipe } from './works.ts';

const GLOOM = mix(P.wood0, P.ink, 0.4);

function brass(nearness: number): Tones {
  return litBy(P.wood3, mix(GLOOM, mix(P.wood2, P.gold0, 0.5), nearness), 0.06 + nearness * 0.25);
}

function pendulum(canvas: Canvas): void {
  embossed(canvas, brass(0.3), 3, (layer) => {
    layer.bar([200, -10], [236, 300], 7, P.ink);
    layer.disc(238, 318, 36, P.ink);
  });
  canvas.ring(238, 318, 27, 2, brass(0.3).shaded);
  canvas.disc(233, 312, 15, brass(0.3).lit);
  canvas.disc(237, 316, 15, brass(0.3).face);
}

/** Trains of great brass wheels, one behind another, and the pendulum at rest. */
export function gearRoom(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(0, BOARD, [mix(GLOOM, P.ink, 0.4), GLOOM, P.wood0], 8));
  for (const [x, y, radius] of [
    [170, 190, 96],
    [318, 246, 68],
    [100, 56, 60],
    [296, 96, 64],
    [150, 342, 62],
  ] as const) {
    gear(canvas, [x, y], radius, 7, brass(0.09));
  }
  canvas.glow(200, 230, 230, P.gold0, 0.2, 6);
  pendulum(canvas);
  const copper = litBy(P.skin0, mix(GLOOM, P.red0, 0.4), 0.11);
  pipe(canvas, 22, 7, copper);
  pipe(canvas, 42, 4, copper);
  pipe(canvas, 374, 9, copper);
  for (const [x, y, radius] of [
    [20, 300, 92],
    [106, 214, 37],
    [372, 50, 84],
    [338, 158, 36],
    [392, 372, 62],
    [52, 96, 44],
  ] as const) {
    gear(canvas, [x, y], radius, 8, brass(radius > 50 ? 0.27 : 0.35));
  }
  for (const left of [70, 150])
    canvas.shape([left, 0, left + 40, 0, left + 250, BOARD, left + 170, BOARD], wash(P.gold1, 0.04));
  return canvas;
}
