import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { type Curve, dice, zigzag } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, wash } from '../paint.ts';
import { facet, rockFace } from '../stones.ts';

const WATERLINE = 300;
const AIR = mix(P.teal0, P.teal1, 0.12);
const DARK = mix(P.blue0, P.ink, 0.5);

/** A lumpy cone of dripstone: it hangs if `length` is positive and stands if not. */
function dripstone(canvas: Canvas, [x, root]: Point, length: number, half: number, colour: Colour): void {
  const lumps = zigzag(Math.round(x + 500), 6, 1.6);
  for (let along = 0; along < Math.abs(length); along++) {
    const left = 1 - along / Math.abs(length);
    const reach = 1 + half * left ** 1.6 + lumps(along) * left;
    const y = root + along * Math.sign(length);
    canvas.rect(x - reach, y, reach * 2, 1, colour);
    if (left < 0.8) canvas.rect(x - reach, y, reach * 0.6, 1, mix(colour, P.teal1, 0.09));
  }
}

/** An arch of rock that spans the cave, `span` to each side of the middle. */
function vault(canvas: Canvas, crown: number, span: number, nearness: number): void {
  const colour = mix(mix(AIR, P.blue0, Math.min(1, nearness * 1.3)), DARK, nearness ** 2);
  const roll = dice(crown);
  const rough = zigzag(crown, 9, 7);
  const stones = rockFace(crown, 20 + nearness * 22);
  const roof: Curve = (x) => crown + rough(x) + Math.abs((x - 205) / span) ** 4 * (WATERLINE - crown);
  for (let x = 0; x < BOARD; x += roll(12, 30)) {
    if (roof(x) < 220) dripstone(canvas, [x, roof(x) - 18], roll(36, 84), roll(7, 14), colour);
  }
  for (const side of [-1, 1]) {
    for (const out of [0.68, 0.8, 0.9]) {
      dripstone(
        canvas,
        [205 + side * span * out + roll(-5, 5), WATERLINE],
        -roll(40, 110) * out ** 3,
        roll(9, 15),
        colour,
      );
    }
  }
  canvas.fill((x, y) => {
    if (y > roof(x)) return undefined;
    const isLit = stones(x, y) % 3 !== 0 && facet(stones, x, y, 2) === 'lit';
    return isLit ? mix(colour, P.teal1, 0.05) : colour;
  });
}

function crystal(canvas: Canvas, [x, y]: Point, length: number, lean: number, base: Colour, light: Colour): void {
  const half = 2 + length * 0.11;
  const shoulder = length - half * 1.5;
  const side = (corners: readonly Point[], amount: number): void =>
    canvas.shape(
      corners.flatMap(([across, up]) => [
        x + across * half * Math.cos(lean) + up * Math.sin(lean),
        y + across * half * Math.sin(lean) - up * Math.cos(lean),
      ]),
      mix(base, light, amount),
    );
  side(
    [
      [-0.7, 0],
      [-1, shoulder],
      [0, length],
      [1, shoulder],
      [0.7, 0],
    ],
    0.1,
  );
  side(
    [
      [-0.7, 0],
      [-1, shoulder],
      [0, length],
      [0.4, shoulder - 2],
      [0.3, 0],
    ],
    0.25,
  );
  side(
    [
      [-0.7, 0],
      [-1, shoulder],
      [-0.4, shoulder - 2],
      [-0.3, 0],
    ],
    0.42,
  );
  side(
    [
      [-1, shoulder],
      [0, length],
      [0.4, shoulder - 2],
      [-0.4, shoulder - 2],
    ],
    0.55,
  );
}

function cluster(canvas: Canvas, [x, y]: Point, size: number, lean: number, light: Colour): void {
  canvas.glow(x + Math.sin(lean) * size * 0.4, y - Math.cos(lean) * size * 0.4, size * 1.05, light, 0.16);
  for (const [turn, length] of [
    [-0.42, 0.72],
    [0.46, 0.64],
    [0, 1],
    [-0.95, 0.42],
    [1, 0.38],
    [0.2, 0.34],
  ] as const) {
    crystal(canvas, [x + turn * size * 0.14, y], size * length, lean + turn, P.blue0, light);
  }
}

function lake(canvas: Canvas): void {
  const ripple = zigzag(8, 2, 3);
  const roll = dice(9);
  canvas.rect(0, WATERLINE, BOARD, BOARD - WATERLINE, (x, y) => {
    const depth = y - WATERLINE;
    const across = Math.max(0, Math.min(BOARD - 1, Math.round(x + ripple(y) * (0.4 + depth / 60))));
    const mirrored = canvas.get(across, Math.round(WATERLINE - 1 - depth * 1.3)) ?? DARK;
    return mix(mirrored, bands(WATERLINE, BOARD, [P.teal0, DARK], 5)(x, y, 0) ?? DARK, 0.45);
  });
  canvas.rect(0, WATERLINE, BOARD, 1, wash(P.teal1, 0.18));
  for (let count = 0; count < 44; count++) {
    canvas.rect(roll(60, 200) + roll(0, 130), WATERLINE + roll(1.4, 9) ** 2, roll(4, 16), 1, wash(P.teal1, 0.2));
  }
}

/** Dripstone arches and great crystals around a still lake. */
export function cavern(): Picture {
  const canvas = new Canvas();
  canvas.fill(AIR);
  canvas.glow(205, 262, 130, P.teal1, 0.4, 5);
  vault(canvas, 142, 118, 0.2);
  vault(canvas, 84, 165, 0.5);
  cluster(canvas, [205, 300], 66, 0.06, P.teal1);
  canvas.oval(205, 304, 40, 10, mix(P.teal0, P.blue0, 0.5));
  vault(canvas, 22, 222, 0.85);
  const violet = mix(P.violet2, P.blue1, 0.3);
  cluster(canvas, [78, 303], 46, 0.2, violet);
  cluster(canvas, [326, 303], 34, -0.2, P.blue2);
  cluster(canvas, [398, 152], 54, -1.2, violet);
  cluster(canvas, [-2, 100], 44, 1.9, P.teal1);
  lake(canvas);
  cluster(canvas, [366, 384], 84, -0.25, violet);
  cluster(canvas, [30, 380], 56, 0.3, P.blue2);
  const rough = zigzag(4, 11, 5);
  const shore: Curve = (x) => 404 - Math.abs((x - 200) / 200) ** 1.5 * 46 + rough(x);
  canvas.below(shore, (x, y) => (y < shore(x) + 2 ? P.blue0 : DARK));
  const roll = dice(21);
  for (let count = 0; count < 40; count++) canvas.dot(roll(40, 360), roll(60, 290), wash(P.teal2, 0.25));
  return canvas;
}
