import type { Colour } from '../picture.ts';
import { type Curve, dice } from './chance.ts';
import { toneOf } from './colour.ts';
import { BOARD, type Canvas, type Point, toward } from './paint.ts';
import type { Tones } from './scenery.ts';

/** Dark to light. */
export type Ramp = readonly Colour[];

/** One step along a root, a stem or a bough. */
export type Knot = readonly [x: number, y: number, radius: number];

/** A pointed leaf, lighter on the upper side of its rib. */
export function leaf(canvas: Canvas, [x, y]: Point, angle: number, length: number, light: Colour, dark = light): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [middleX, middleY] = toward([x, y], angle, length / 2);
  canvas.disc(middleX, middleY, length / 2 + 1.5, (px, py) => {
    const [share, aside] = [((px - x) * cos + (py - y) * sin) / length, (py - y) * cos - (px - x) * sin];
    if (share <= 0 || share >= 1 || Math.abs(aside) > Math.sin(share ** 0.8 * Math.PI) * length * 0.3) return undefined;
    return aside * cos > 0 ? dark : light;
  });
}

/** Scatters marks over a ball, the shaded ones first. `light` runs from 0 to 1, and is greatest at the top left. */
function overBall([x, y]: Point, radius: number, apart: number, mark: (at: Point, light: number) => void): void {
  const roll = dice(Math.round(Math.abs(x * 31 + y * 7)));
  const marks: [Point, number][] = [];
  for (let down = -radius; down <= radius; down += apart) {
    for (let across = -radius; across <= radius; across += apart) {
      const [dx, dy] = [across + roll(-0.5, 0.5) * apart, down + roll(-0.5, 0.5) * apart];
      const light = 1.05 - Math.hypot(dx / radius + 0.3, dy / radius + 0.65) * 0.62 + roll(-0.07, 0.07);
      if (Math.hypot(dx, dy) < radius) marks.push([[x + dx, y + dy * 0.75], light]);
    }
  }
  for (const [at, light] of marks.sort((a, b) => a[1] - b[1])) mark(at, light);
}

/** A clump of leaves, each about `size` long, which droop away from its top. */
export function foliage(canvas: Canvas, [x, y]: Point, radius: number, ramp: Ramp, size = 7): void {
  canvas.oval(x, y + size * 0.4, radius, radius * 0.75, toneOf(ramp, 0));
  overBall([x, y], radius, size * 0.58, ([px, py], light) => {
    const angle = Math.atan2(py - y + radius * 0.7, px - x) + Math.sin(px * 5 + py * 3) * 0.5;
    const place = light * (ramp.length - 1);
    leaf(canvas, [px, py], angle, size, toneOf(ramp, place), toneOf(ramp, place - 0.6));
  });
}

/** Bushes from side to side, and their shadow below. */
export function shrubbery(canvas: Canvas, skyline: Curve, radius: number, ramp: Ramp, leafSize = 5): void {
  const roll = dice(Math.round(skyline(0)));
  canvas.below((x) => skyline(x) + radius * 0.5, toneOf(ramp, 0));
  for (let x = 0; x < BOARD + radius; x += radius * roll(1, 1.6))
    foliage(canvas, [x, skyline(x) + roll(0, radius * 0.6)], radius * roll(0.8, 1.2), ramp, leafSize);
}

/** Five petals, seven pixels across. */
export function flower(canvas: Canvas, [x, y]: Point, petal: Colour, shade: Colour, heart: Colour): void {
  const [column, row] = [Math.round(x), Math.round(y)];
  ['..pp...', '..ppspp', 'ppsssp.', 'ppshs..', '..ssspp', '.pp.spp', '.pp....'].forEach((line, down) => {
    [...line].forEach((ink, across) => {
      const colour = { p: petal, s: shade, h: heart }[ink];
      if (colour !== undefined) canvas.dot(column + across - 3, row + down - 3, colour);
    });
  });
}

/** A cloud of blossom, too far away to show its petals. */
export function blossom(canvas: Canvas, [x, y]: Point, radius: number, ramp: Ramp): void {
  canvas.oval(x, y + 1, radius * 0.9, radius * 0.7, toneOf(ramp, 0));
  overBall([x, y], radius, 2.6, ([px, py], light) => {
    const colour = toneOf(ramp, light * (ramp.length - 0.6));
    canvas.rect(px - 1, py, 3, 1, colour);
    canvas.rect(px, py - 1, 1, 3, colour);
  });
}

/** A smooth, tapering line from the first point to the last, drawn toward those between. */
export function sweepOf(points: readonly Point[], radius: number, endRadius: number): Knot[] {
  const between = (line: readonly Point[], share: number): Point => {
    if (line.length < 2) return line[0] ?? [0, 0];
    const nearer = line.slice(1).map(([x, y], index): Point => {
      const [fromX, fromY] = line[index] ?? [x, y];
      return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
    });
    return between(nearer, share);
  };
  const knots: Knot[] = [];
  for (let share = 0; share <= 1; share += 1 / 2000) {
    const [x, y] = between(points, share);
    const last = knots.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) >= 0.9) knots.push([x, y, radius + (endRadius - radius) * share]);
  }
  return knots;
}

/** A root or a bough that wanders, forks and thins to nothing. It leans toward the angle `pull`. */
export function branching(
  seed: number,
  from: Point,
  angle: number,
  radius: number,
  reach: number,
  pull: number,
): Knot[] {
  const roll = dice(seed);
  const knots: Knot[] = [];
  const grow = (start: Point, heading: number, thickness: number): void => {
    let [at, way, bend, sinceFork] = [start, heading, 0, 0];
    for (let now = thickness; now > 0.25; now -= radius / reach) {
      bend = bend * 0.88 + roll(-0.035, 0.035);
      way += bend + Math.sin(pull - way) * 0.008;
      at = toward(at, way, 1);
      knots.push([...at, now]);
      if (++sinceFork < reach * 0.13 || roll(0, reach) > 14) continue;
      const turn = roll(0.5, 1) * (roll(0, 1) < 0.5 ? -1 : 1);
      grow(at, way + turn, now * roll(0.5, 0.75));
      [way, sinceFork] = [way - turn * 0.25, 0];
    }
  };
  grow(from, angle, radius);
  return knots;
}

/** Paints knots as round wood, lit from the top left. */
export function wood(canvas: Canvas, knots: readonly Knot[], tones: Tones, outline?: Colour): void {
  const coat = (colour: Colour, share: number, shift: number, margin = 0): void => {
    for (const [x, y, radius] of knots) {
      const [px, py, reach] = [x - radius * shift, y - radius * shift, radius * share + margin];
      if (reach >= 0.9) canvas.disc(px, py, reach, colour);
      else if (share === 1 || radius > 1.2) canvas.dot(px - 0.5, py - 0.5, colour);
    }
  };
  if (outline !== undefined) coat(outline, 1, 0, 1);
  coat(tones.shaded, 1, 0);
  coat(tones.face, 0.72, 0.2);
  coat(tones.lit, 0.3, 0.46);
}

/** A stem with leaves on alternate sides. */
export function vine(canvas: Canvas, stem: readonly Knot[], ramp: Ramp, size: number): void {
  for (const [x, y] of stem) canvas.dot(x, y, toneOf(ramp, 1));
  const apart = Math.round(size * 0.6);
  for (let step = 2, turn = 0; step < stem.length - 1; step += apart, turn++) {
    const [[x, y] = [0, 0], [nextX, nextY] = [0, 0]] = stem.slice(step);
    const angle = Math.atan2(nextY - y, nextX - x) + (turn % 2 ? 0.9 : -0.9);
    const place = ramp.length - 1 - (turn % 3 === 0 ? 1 : 0);
    leaf(canvas, [x + 0.7, y + 1], angle, size, toneOf(ramp, 0));
    leaf(canvas, [x, y], angle, size, toneOf(ramp, place), toneOf(ramp, place - 1));
  }
}

/** Arching fronds from one crown: a fern on the ground, or the head of a palm. */
export function fronds(canvas: Canvas, crown: Point, length: number, ramp: Ramp, spread = 1.25): void {
  for (const lean of [0.05, -0.36, 0.4, -0.7, 0.72, -1, 1]) {
    const middle = toward(crown, -Math.PI / 2 + lean * spread * 0.8, length * 0.75);
    const rib = sweepOf([crown, middle, toward(middle, -Math.PI / 2 + lean * spread * 2, length * 0.5)], 1, 1);
    const place = ramp.length - 1 - (Math.abs(lean) < 0.5 ? 1 : 0);
    rib.forEach(([x, y], step) => {
      const [nextX, nextY] = rib[step + 1] ?? [x, y];
      const blade = Math.sin((step / rib.length) ** 0.9 * Math.PI) * length * 0.17;
      for (const side of step % 3 === 0 ? [-1, 1] : []) {
        const [tipX, tipY] = toward([x, y], Math.atan2(nextY - y, nextX - x) + side, blade);
        canvas.bar([x, y], [tipX, tipY + blade * 0.3], 2.6, toneOf(ramp, tipY < y ? place : place - 1), 0.8);
      }
      canvas.dot(x, y, toneOf(ramp, place));
    });
  }
}

/** A flowerpot, by the middle of its foot. */
export function pot(canvas: Canvas, [x, foot]: Point, height: number, clay: Tones): void {
  const lip = Math.max(2, Math.round(height / 4));
  for (let down = 0; down < height; down++) {
    const half = Math.round(down < lip ? height * 0.6 : height * 0.58 - down * 0.22);
    canvas.rect(x - half, foot - height + down, half * 2, 1, (px) => {
      if (down === lip || px >= x + half * 0.45) return clay.shaded;
      return px < x - half * 0.4 ? clay.lit : clay.face;
    });
  }
}
