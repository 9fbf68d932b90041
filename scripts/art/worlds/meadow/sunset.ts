import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { type Curve, dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, stampInMist, wash } from '../paint.ts';
import { birds, cloud, hills, mountain, pine } from '../scenery.ts';

const ROSE = mix(P.red3, P.slate3, 0.42);
const DUSK = mix(P.violet1, P.slate2, 0.65);
const PEACH = mix(P.red3, P.skin1, 0.55);

function sky(canvas: Canvas): void {
  canvas.fill(bands(0, 260, [DUSK, mix(P.violet2, P.slate3, 0.7), ROSE, mix(P.red3, P.slate4, 0.28), PEACH], 16));
  const roll = dice(3);
  for (let count = 0; count < 22; count++) canvas.dot(roll(0, BOARD), roll(0, 60), wash(P.white, 0.35));
  canvas.glow(122, 218, 104, P.skin1, 0.55);
  canvas.disc(122, 218, 30, bands(188, 248, [mix(P.gold3, P.skin1, 0.65), P.skin1], 4));
  for (const [x, base, width, height] of [
    [338, 92, 190, 40],
    [44, 122, 160, 30],
    [196, 54, 76, 13],
    [236, 170, 110, 17],
    [60, 208, 110, 15],
    [396, 206, 120, 24],
  ] as const) {
    const air = canvas.get(BOARD / 2, base - 8) ?? ROSE;
    const tones = { lit: mix(air, P.skin1, 0.4), face: mix(air, PEACH, 0.24), shaded: mix(air, DUSK, 0.12) };
    cloud(canvas, [x, base], width, height, tones);
  }
  birds(
    canvas,
    [
      [158, 150],
      [170, 143],
      [178, 155],
      [147, 140],
    ],
    mix(ROSE, DUSK, 0.6),
  );
}

function forest(canvas: Canvas, skyline: Curve, height: number, colour: Colour): void {
  const roll = dice(height);
  const layer = new Canvas();
  for (let x = 0; x < BOARD + 8; x += roll(0.2, 0.45) * height) {
    pine(layer, [x, skyline(x) + 4], height * roll(0.6, 1.2), colour);
  }
  layer.below(skyline, colour);
  stampInMist(canvas, layer, skyline(200) - 4, skyline(200) + 60, mix(colour, ROSE, 0.35));
}

function windmill(canvas: Canvas, [x, foot]: Point, colour: Colour): void {
  const hub = foot - 66;
  const lit = mix(colour, PEACH, 0.16);
  const window = mix(colour, PEACH, 0.7);
  canvas.shape([x - 20, foot, x - 11, hub + 4, x + 11, hub + 4, x + 20, foot], colour);
  canvas.shape([x - 20, foot, x - 11, hub + 7, x - 7, hub + 7, x - 13, foot], lit);
  canvas.shape([x - 15, hub + 7, x - 10, hub - 5, x, hub - 12, x + 10, hub - 5, x + 15, hub + 7], colour);
  canvas.shape(
    [x + 12, foot + 6, x + 12, foot - 27, x + 36, foot - 27, x + 47, foot - 14, x + 43, foot - 14, x + 43, foot + 6],
    colour,
  );
  canvas.rect(x + 30, foot - 33, 4, 7, colour);
  for (const [dx, rise] of [
    [0, 42],
    [-3, 24],
    [29, 13],
  ] as const)
    canvas.oval(x + dx, foot - rise, 2, 3, window);
  for (let sail = 0; sail < 4; sail++) {
    const angle = Math.atan(0.5) + (sail * Math.PI) / 2;
    const at = (out: number, across: number): Point => [
      x + out * Math.cos(angle) - across * Math.sin(angle),
      hub + out * Math.sin(angle) + across * Math.cos(angle),
    ];
    canvas.shape([at(12, 0), at(56, 0), at(56, 14), at(12, 9)].flat(), mix(colour, ROSE, 0.36));
    canvas.shape([at(0, -1), at(59, -1), at(59, 1.2), at(0, 1.2)].flat(), colour);
    canvas.shape([at(12, 6), at(56, 9), at(56, 14), at(12, 9)].flat(), mix(colour, ROSE, 0.18));
  }
  canvas.disc(x, hub, 3, lit);
}

/** A low sun, ridges of pine and a windmill. */
export function sunset(): Picture {
  const canvas = new Canvas();
  sky(canvas);
  const range = new Canvas();
  const stone = { lit: mix(ROSE, PEACH, 0.35), face: mix(ROSE, PEACH, 0.2), shaded: ROSE };
  for (const peak of [
    [8, 214],
    [222, 212],
    [176, 232],
    [66, 234],
    [350, 222],
  ] as const)
    mountain(range, peak, stone);
  stampInMist(canvas, range, 235, 290, mix(ROSE, PEACH, 0.5));
  forest(canvas, hills(282, 7, 48, 0.6), 14, mix(ROSE, DUSK, 0.25));
  const knoll: Curve = (x) => 330 - 52 * Math.exp(-(((x - 312) / 105) ** 2));
  forest(canvas, hills(308, 10, 60, 1.2), 22, mix(ROSE, DUSK, 0.48));
  const mill = mix(ROSE, DUSK, 0.74);
  windmill(canvas, [302, 282], mill);
  canvas.below(knoll, bands(285, 360, [mill, mix(mill, ROSE, 0.25)], 4));
  forest(canvas, hills(358, 11, 66, 1.4), 34, mix(DUSK, ROSE, 0.06));
  const near = mix(DUSK, P.slate1, 0.4);
  for (const [x, height] of [
    [8, 150],
    [42, 104],
    [70, 62],
    [394, 128],
    [362, 78],
  ] as const) {
    pine(canvas, [x, BOARD], height, near, mix(near, ROSE, 0.1));
  }
  canvas.below(hills(390, 5, 60, 1.5), near);
  return canvas;
}
