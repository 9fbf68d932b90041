import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { dice, zigzag } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, wash } from '../paint.ts';
import { type Facet, facet, rockFace } from '../stones.ts';

const VANISHING: Point = [222, 246];
const FLOOR = 150;
const DEPTHS = mix(P.wood1, P.gold0, 0.3);
const RELIEF: Readonly<Record<Facet, number>> = { crack: 0.26, shaded: 0.17, face: 0.09, lit: 0 };

/** Where a point of the nearest frame falls when that frame is moved down the tunnel, to `scale` of its size. */
function project(scale: number, x: number, y: number): Point {
  return [VANISHING[0] + x * scale, VANISHING[1] + y * scale];
}

function rockAt(scale: number): Colour {
  return mix(DEPTHS, mix(P.wood0, P.slate0, 0.55), Math.min(1, scale * 1.1) ** 0.6);
}

/** A slice of rock with the tunnel's ragged mouth cut out of it. */
function rockRing(canvas: Canvas, scale: number): void {
  const seed = Math.round(scale * 100);
  const stones = rockFace(seed, 14 + 30 * scale);
  const ragged = zigzag(seed, 0.11, 0.06);
  const base = rockAt(scale);
  canvas.fill((x, y) => {
    const [across, down] = [(x - VANISHING[0]) / scale, (y - VANISHING[1]) / scale];
    if (down > FLOOR) return undefined;
    const reach = Math.cbrt(Math.abs(across / 172) ** 3 + Math.abs(Math.min(0, down) / 196) ** 3);
    const edge = reach - 1 - ragged(Math.atan2(down, across));
    if (edge < 0) return undefined;
    if (edge * scale < 0.012) return mix(base, P.wood2, 0.14);
    return mix(base, P.ink, RELIEF[facet(stones, x, y, 2)] + (stones(x, y) % 3) * 0.04);
  });
}

/** Two leaning props, a pitched cap and knee braces: nothing level, which could be taken for a platform. */
function timbers(canvas: Canvas, scale: number): void {
  const wood = mix(rockAt(scale), P.wood2, 0.22);
  const roll = dice(Math.round(scale * 50));
  const beam = ([x0, y0]: Point, [x1, y1]: Point, half: number): void => {
    const length = Math.hypot(x1 - x0, y1 - y0);
    const [nx, ny] = [(y0 - y1) / length, (x1 - x0) / length];
    const lightward = nx + ny < 0 ? half : -half;
    const at = (along: number, across: number): Point =>
      project(
        scale,
        x0 + (x1 - x0) * along + nx * across * lightward,
        y0 + (y1 - y0) * along + ny * across * lightward,
      );
    const strip = (from: number, to: number): number[] => [at(0, from), at(1, from), at(1, to), at(0, to)].flat();
    canvas.shape(strip(-1, 1), mix(wood, P.ink, 0.32));
    canvas.shape(strip(-0.55, 1), wood);
    canvas.shape(strip(0.65, 1), mix(wood, P.wood3, 0.1));
    for (let grain = 0; grain < (length * scale) / 24; grain++) {
      const [start, across] = [roll(0, 0.85), roll(-0.3, 0.5)];
      canvas.line(at(start, across), at(start + roll(0.05, 0.15), across), mix(wood, P.ink, 0.18));
    }
  };
  for (const side of [-1, 1]) {
    beam([side * 148, -70], [side * 76, -172], 6);
    beam([side * 166, FLOOR + 2], [side * 144, -150], 10);
    beam([side * 168, -144], [0, -192], 10);
    canvas.disc(...project(scale, side * 144, -150), 3 * scale, mix(wood, P.ink, 0.45));
  }
  beam([0, -206], [0, -170], 8);
}

function lantern(canvas: Canvas, scale: number, across: number): void {
  const [x, y] = project(scale, across, -84).map(Math.round) as [number, number];
  const iron = mix(P.wood0, P.wood1, 0.3);
  const [half, tall] = [Math.max(1, Math.round(4 * scale)), Math.max(2, Math.round(6 * scale))];
  canvas.glow(x, y, 76 * scale, P.gold0, 0.32, 5);
  canvas.line(project(scale, across, -156), [x, y], iron);
  canvas.shape([x - half - 2, y - tall, x + 0.5, y - tall * 1.9, x + half + 3, y - tall], iron);
  canvas.rect(x - half - 1, y - tall, half * 2 + 3, tall * 2 + 2, iron);
  canvas.rect(x - half, y - tall + 1, half * 2 + 1, tall * 2 - 1, mix(P.gold0, P.wood1, 0.45));
  canvas.oval(x + 0.4, y + 1, half * 0.6, tall * 0.6, mix(P.wood3, P.gold0, 0.5));
}

function track(canvas: Canvas, scale: number): void {
  const [, from] = project(scale, 0, FLOOR);
  const roll = dice(Math.round(from));
  const dirt = mix(rockAt(scale), P.wood1, 0.25);
  const edge = zigzag(Math.round(from), 12, 3 * scale);
  canvas.below((x) => from + edge(x) - 2, dirt);
  for (let count = 0; count < 26; count++) {
    const [x, y, size] = [roll(0, BOARD), from + roll(0, 30 * scale), roll(2, 7) * scale];
    canvas.oval(x, y, size * 1.5, size * 0.7, mix(dirt, P.ink, 0.2));
    canvas.oval(x - 1, y - 1, size * 1.1, size * 0.5, mix(dirt, P.wood2, 0.14));
  }
}

function rails(canvas: Canvas): void {
  for (let scale = 0.2; scale < 1.1; scale *= 1.17) {
    canvas.rect(...project(scale, -62, FLOOR), 124 * scale, 5 * scale, wash(P.ink, 0.18));
  }
  for (const x of [-50, 44]) {
    const rail = [
      project(0.16, x, FLOOR),
      project(0.16, x + 6, FLOOR),
      project(1.1, x + 6, FLOOR),
      project(1.1, x, FLOOR),
    ];
    canvas.shape(rail.flat(), wash(P.slate3, 0.16));
  }
}

function cart(canvas: Canvas, scale: number): void {
  const iron = mix(rockAt(scale), P.slate0, 0.55);
  const part = (corners: readonly Point[], colour: Colour): void =>
    canvas.shape(
      corners.flatMap(([x, y]) => project(scale, x, y)),
      colour,
    );
  for (const [x, y] of [
    [-34, 66],
    [-8, 56],
    [16, 62],
    [36, 68],
  ] as const) {
    canvas.disc(...project(scale, x, y), 18 * scale, mix(iron, P.wood2, 0.3));
    canvas.disc(...project(scale, x + 3, y + 4), 15 * scale, mix(iron, P.wood2, 0.12));
  }
  part(
    [
      [-62, 68],
      [62, 68],
      [50, 130],
      [54, 152],
      [40, 152],
      [38, 136],
      [-38, 136],
      [-40, 152],
      [-54, 152],
      [-50, 130],
    ],
    iron,
  );
  part(
    [
      [-66, 66],
      [66, 66],
      [66, 76],
      [-66, 76],
    ],
    mix(iron, P.slate3, 0.16),
  );
  for (const x of [-32, 24])
    part(
      [
        [x, 80],
        [x + 8, 80],
        [x + 8, 128],
        [x, 128],
      ],
      mix(iron, P.slate3, 0.09),
    );
}

/** A timbered tunnel running away into lamplight. */
export function gallery(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(205, 275, [DEPTHS, mix(P.wood1, P.gold0, 0.6)], 4));
  const frames: readonly (readonly [scale: number, lantern: number])[] = [
    [0.16, 0],
    [0.27, 0],
    [0.43, -100],
    [0.66, 104],
    [1, -112],
  ];
  for (const [scale] of frames) {
    rockRing(canvas, scale);
    track(canvas, scale);
    timbers(canvas, scale);
  }
  rails(canvas);
  canvas.glow(...project(0.16, 0, 20), 70, P.gold0, 0.18, 5);
  cart(canvas, 0.4);
  for (const [scale, across] of frames) if (across !== 0) lantern(canvas, scale, across);
  return canvas;
}
