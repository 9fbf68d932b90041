import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice, zigzag } from '../chance.ts';
import { mix } from '../colour.ts';
import { bands, Canvas, wash } from '../paint.ts';
import { faintCloud, litBy, stars, type Tones } from '../scenery.ts';
import { afloat, crane, houses, lighthouse, sea, ship } from './port.ts';

const HORIZON = 268;
const GLOW = mix(P.skin0, P.slate1, 0.6);
const DARK = mix(P.blue0, P.violet0, 0.5);

function silhouette(distance: number): Tones {
  return litBy(P.red3, mix(DARK, GLOW, distance), 0.09);
}

function sunset(canvas: Canvas): void {
  canvas.fill(bands(0, HORIZON, [P.blue0, mix(P.slate1, P.violet0, 0.4), mix(P.violet1, P.slate2, 0.6), GLOW], 14));
  stars(canvas, 9, 40, 110);
  canvas.glow(176, HORIZON - 6, 120, P.skin0, 0.25, 5);
  canvas.disc(176, HORIZON - 4, 24, mix(P.skin0, P.slate2, 0.3));
  faintCloud(canvas, [60, 120], 170, 30, P.red3, 0.18);
  faintCloud(canvas, [320, 78], 150, 24, P.red3, 0.15);
  faintCloud(canvas, [270, 196], 130, 20, P.red3, 0.22);
  sea(canvas, HORIZON, [mix(GLOW, P.slate2, 0.3), mix(P.slate1, P.violet1, 0.3), P.blue0], P.violet3);
  const roll = dice(3);
  for (let y = HORIZON + 1; y < 370; y += 3) {
    const half = roll(5, 22) * (1 - (y - HORIZON) / 140);
    canvas.rect(176 - half + roll(-6, 6), y, half * 2, 1, wash(P.skin0, 0.28));
  }
}

/** Ships laid up under the cranes, and no light in the lighthouse. */
export function docksAtDusk(): Picture {
  const canvas = new Canvas();
  sunset(canvas);
  afloat(canvas, 282, (layer) => {
    const rough = zigzag(6, 5, 3);
    lighthouse(layer, [62, 266], 92, silhouette(0.5), silhouette(0.3));
    layer.below((x) => 260 + ((x - 50) / 16) ** 2 + rough(x), silhouette(0.3).face);
  });
  afloat(canvas, 278, (layer) => ship(layer, [232, 278], 20, silhouette(0.5), silhouette(0.65), 'furled'));
  afloat(canvas, 304, (layer) => {
    crane(layer, [372, 290], 170, -84, silhouette(0.14));
    crane(layer, [300, 298], 100, -46, silhouette(0.28));
    const colours = {
      walls: [silhouette(0.15), silhouette(0.25)],
      roof: silhouette(0),
      pane: mix(GLOW, P.gold1, 0.35),
    };
    houses(layer, [322, 410], () => 294, 20, colours);
    layer.shape([270, 304, 278, 296, 400, 296, 400, 304], silhouette(0.08).face);
  });
  afloat(canvas, 356, (layer) => ship(layer, [104, 356], 66, silhouette(0), silhouette(0.3), 'furled'));
  return canvas;
}
