import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, stampInMist, wash } from '../paint.ts';
import { cloud, hills, mountain, pine, rampart, stars, type Tones, tower } from '../scenery.ts';

const MIST = mix(P.blue1, P.slate2, 0.45);
const NIGHT = mix(P.blue0, P.ink, 0.45);

type Turret = readonly [x: number, top: number, half: number, cap: 'roof' | 'battlements'];

const KEEP: readonly Turret[] = [
  [232, 150, 7, 'roof'],
  [262, 116, 14, 'roof'],
  [288, 168, 10, 'roof'],
  [208, 196, 13, 'roof'],
  [252, 204, 24, 'battlements'],
  [316, 222, 13, 'battlements'],
  [160, 244, 12, 'roof'],
  [116, 268, 11, 'battlements'],
];
const OUTWORKS: readonly Turret[] = [
  [62, 286, 11, 'roof'],
  [22, 226, 24, 'roof'],
  [380, 250, 28, 'battlements'],
];

function moonlit(base: Colour): Tones {
  return { lit: mix(base, P.blue2, 0.22), face: base, shaded: mix(base, P.ink, 0.2) };
}

function sky(canvas: Canvas): void {
  canvas.fill(bands(0, 300, [NIGHT, P.blue0, mix(P.blue0, P.blue1, 0.5), MIST], 14));
  stars(canvas, 17, 130, 220);
  canvas.glow(104, 88, 92, P.blue2, 0.3);
  const moon = mix(P.slate4, P.blue2, 0.3);
  canvas.disc(104, 88, 31, (x, y) => (Math.hypot(x - 99, y - 83) > 31 ? mix(moon, P.blue1, 0.22) : moon));
  for (const [x, y, radius] of [
    [94, 76, 7],
    [101, 82, 4],
    [116, 94, 6],
    [91, 99, 4],
    [114, 72, 3],
    [104, 107, 3],
    [81, 87, 2],
  ] as const) {
    canvas.disc(x, y, radius, (px, py) =>
      mix(moon, P.blue1, Math.hypot(px - x - 1, py - y - 1) > radius ? 0.25 : 0.14),
    );
  }
  for (const [x, base, width, height] of [
    [56, 128, 150, 28],
    [350, 86, 140, 24],
    [170, 160, 90, 14],
    [372, 250, 200, 66],
    [70, 256, 220, 52],
  ] as const) {
    const air = canvas.get(BOARD - 1, base - 4) ?? MIST;
    cloud(canvas, [x, base], width, height, {
      lit: mix(air, P.blue3, 0.19),
      face: mix(air, P.blue3, 0.11),
      shaded: mix(air, P.blue3, 0.04),
    });
  }
}

function turrets(layer: Canvas, plan: readonly Turret[], stone: Colour): void {
  const roll = dice(plan.length);
  const wall = moonlit(stone);
  for (const [x, top, half, cap] of plan) {
    tower(layer, [x, top], half, BOARD, wall, cap === 'roof' ? moonlit(mix(stone, P.violet0, 0.55)) : undefined);
    for (let y = top + half; y < BOARD; y += 4) {
      layer.rect(x + roll(-half, half - 5), y, roll(3, 6), half > 20 ? 2 : 1, wash(P.ink, 0.12));
    }
    for (let y = top + half + 8; y < 330; y += 30 + half) {
      const [left, width] = [Math.round(x - 2 + roll(-0.3, 0.3) * half), half > 20 ? 5 : 3];
      const pane = roll(0, 1) < 0.7 ? mix(stone, P.wood3, 0.62) : mix(stone, P.ink, 0.45);
      layer.rect(left + 1, y - 1, width - 2, 1, pane);
      layer.rect(left, y, width, width + 3, pane);
    }
  }
}

/** The castle from outside, under a full moon. */
export function moonlitTowers(): Picture {
  const canvas = new Canvas();
  sky(canvas);
  const [range, keep, outworks] = [new Canvas(), new Canvas(), new Canvas()];
  for (const peak of [
    [90, 226],
    [350, 218],
    [10, 240],
  ] as const)
    mountain(range, peak, moonlit(mix(MIST, P.blue0, 0.3)));
  stampInMist(canvas, range, 235, 310, MIST);
  const stone = mix(P.blue0, P.slate1, 0.45);
  keep.shape([166, 262, 176, 238, 300, 238, 310, 262], mix(stone, P.violet0, 0.55));
  keep.rect(166, 262, 150, 140, moonlit(stone).shaded);
  rampart(keep, [110, 290], 260, BOARD, 4, stone);
  turrets(keep, KEEP, stone);
  stampInMist(canvas, keep, 262, 372, mix(MIST, P.blue0, 0.3));
  const roll = dice(2);
  const woods = hills(366, 7, 45, 1);
  const needles = mix(P.blue0, MIST, 0.2);
  for (let x = 0; x < BOARD; x += roll(6, 13)) pine(canvas, [x, woods(x) + 4], roll(18, 38), needles);
  canvas.below(woods, needles);
  turrets(outworks, OUTWORKS, mix(NIGHT, P.slate0, 0.5));
  stampInMist(canvas, outworks, 330, 430, P.blue0);
  return canvas;
}
