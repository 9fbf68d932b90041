import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, toward } from '../paint.ts';
import { embossed, hills, litBy, rounded, stars } from '../scenery.ts';
import { aurora } from './heavens.ts';
import { cloudSea } from './sky-islands.ts';

const NIGHT = mix(P.violet0, P.ink, 0.4);
const BRASS = litBy(P.gold2, mix(P.slate0, P.wood3, 0.2), 0.08);
const SUN: Point = [200, 204];
/** Steep enough that no stretch of an orbit passes for a rope. */
const TILT = -0.5;

/** An orbit's radius, and its planet's place on it, size and colour. */
const ORBITS: readonly (readonly [radius: number, angle: number, size: number, colour: Colour])[] = [
  [58, 0.5, 7, P.slate3],
  [92, 3.5, 11, P.teal1],
  [128, 1.3, 13, P.blue2],
  [166, 5.7, 18, P.skin0],
];

function onOrbit(radius: number, angle: number): Point {
  return toward(toward(SUN, TILT, Math.cos(angle) * radius), TILT + Math.PI / 2, Math.sin(angle) * radius * 0.52);
}

/** Faint, so that it does not pass for a portal. */
function globe(canvas: Canvas, [x, y]: Point, size: number, colour: Colour): void {
  const tones = litBy(colour, mix(NIGHT, colour, 0.14), 0.08);
  canvas.disc(x, y, size, (px, py) => {
    const fromLight = Math.hypot(px - x + size * 0.35, py - y + size * 0.35) / size;
    if (fromLight < 0.5) return tones.lit;
    return fromLight < 1.05 ? tones.face : tones.shaded;
  });
}

function arcade(canvas: Canvas): void {
  const wall = litBy(P.slate3, mix(NIGHT, P.slate0, 0.6), 0.16);
  const isOpen = (x: number, y: number, margin: number): boolean =>
    [
      [200, 112, 140],
      [8, 56, 170],
      [392, 56, 170],
    ].some(([centre = 0, half = 0, spring = 0]) => Math.hypot(x - centre, Math.min(0, y - spring)) < half + margin);
  embossed(canvas, wall, 3, (layer) => layer.fill((x, y) => (isOpen(x, y, 0) ? undefined : P.ink)));
  canvas.fill((x, y) => (isOpen(x, y, 9) && !isOpen(x, y, 8) ? wall.lit : undefined));
  for (const x of [76, 324]) {
    canvas.rect(x - 12, 170, 24, BOARD, (px, py) => (px % 5 === 0 ? wall.shaded : rounded(x, 12, wall)(px, py, 0)));
    for (const side of [-1, 1]) canvas.ring(x + side * 10, 168, 7, 3, wall.lit);
    canvas.ring(x, 50, 18, 2, wall.lit);
    globe(canvas, [x, 50], 11, P.slate2);
  }
}

/** A brass model of the planets, in a hall that is open to the night. */
export function orrery(): Picture {
  const canvas = new Canvas();
  canvas.fill(bands(0, 360, [NIGHT, mix(P.violet0, P.blue0, 0.6), mix(P.violet0, P.blue1, 0.3)], 12));
  stars(canvas, 44, 260, 330);
  aurora(canvas, hills(130, 26, 48, 4), 70, P.violet2, 0.18);
  cloudSea(canvas, 336);
  arcade(canvas);
  canvas.glow(...SUN, 110, P.gold0, 0.24, 5);
  embossed(canvas, BRASS, 3, (layer) => {
    layer.bar(SUN, [200, BOARD], 6, P.ink, 14);
    for (const [y, half] of [
      [300, 11],
      [338, 17],
      [BOARD + 8, 52],
    ] as const)
      layer.oval(200, y, half, half * 0.7, P.ink);
  });
  for (const [radius, angle, size, colour] of ORBITS) {
    embossed(canvas, BRASS, 1, (layer) => {
      for (let along = 0; along < Math.PI * 2; along += 0.005) layer.disc(...onOrbit(radius, along), 1.6, P.ink);
    });
    globe(canvas, onOrbit(radius, angle), size, colour);
  }
  for (let ray = 0; ray < 12; ray++) canvas.bar(SUN, toward(SUN, (ray * Math.PI) / 6, 36), 22, BRASS.lit, 0);
  globe(canvas, SUN, 22, P.gold1);
  return canvas;
}
