import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { mix } from '../colour.ts';
import { bands, Canvas } from '../paint.ts';
import { cloud, hills, litBy, pine, stars, tower } from '../scenery.ts';
import { aurora, dome, island } from './heavens.ts';

const LOW_SKY = mix(P.blue0, P.violet1, 0.4);

/** Banks of moonlit cloud from `top` down, the nearer ones paler. */
export function cloudSea(canvas: Canvas, top: number): void {
  for (let row = 0; row < 4; row++) {
    const tone = (light: number): number => mix(LOW_SKY, P.slate4, light + row * 0.035);
    const tones = { lit: tone(0.13), face: tone(0.07), shaded: tone(0.02) };
    const base = top + 26 + row * 24;
    for (let x = (row % 2) * 60 - 20; x < 460; x += 118) cloud(canvas, [x, base], 190, 28 + row * 3, tones);
    canvas.below(() => base - 4, tones.shaded);
  }
}

/** The observatory on its island, above the clouds and under the aurora. */
export function skyIslands(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(0, 330, [mix(P.ink, P.blue0, 0.35), P.blue0, LOW_SKY], 14));
  stars(canvas, 31, 220, 300);
  aurora(canvas, hills(92, 22, 62, 2.4), 64, P.violet2, 0.17);
  aurora(canvas, hills(138, 30, 54, 0.2), 84, P.teal1, 0.3);
  cloudSea(canvas, 312);
  const rock = litBy(P.slate4, mix(P.slate1, P.blue0, 0.4), 0.12);
  const marble = litBy(P.blue4, mix(P.slate2, P.blue1, 0.25), 0.13);
  const turf = mix(P.teal0, P.slate1, 0.45);
  tower(canvas, [66, 186], 7, 222, marble, rock);
  island(canvas, [72, 224], 36, rock, turf);
  dome(canvas, [272, 238], 44, marble, litBy(P.gold3, mix(P.slate2, P.wood2, 0.4), 0.13));
  island(canvas, [270, 246], 78, rock, turf);
  for (const [x, foot, height] of [
    [90, 222, 20],
    [48, 223, 14],
    [208, 243, 26],
    [219, 241, 18],
    [328, 242, 30],
  ] as const) {
    pine(canvas, [x, foot], height, mix(turf, P.blue0, 0.4), turf);
  }
  // Far off, so that no island passes for ground.
  canvas.fill((_x, y, under) => mix(under, LOW_SKY, Math.min(Math.max((y - 130) / 100, 0), 0.5)));
  return canvas;
}
