import { PALETTE as P } from '../palette.ts';
import type { Colour } from '../picture.ts';
import { type Curve, dice, zigzag } from './chance.ts';
import { mix } from './colour.ts';
import { BOARD, Canvas, type Point, type Shader, wash } from './paint.ts';

export interface Tones {
  lit: Colour;
  face: Colour;
  shaded: Colour;
}

/** One colour as it looks toward a light and away from it. */
export function litBy(light: Colour, base: Colour, strength = 0.15): Tones {
  return { lit: mix(base, light, strength), face: base, shaded: mix(base, P.ink, strength) };
}

/** Shades an upright cylinder. */
export function rounded(centre: number, half: number, tones: Tones): Shader {
  return (x) => {
    if (x < centre - half * 0.4) return tones.lit;
    return x >= centre + half * 0.4 ? tones.shaded : tones.face;
  };
}

/** Fills a shape drawn in any colour with a face, a lit top left edge and a shaded lower right one. */
export function embossed(canvas: Canvas, tones: Tones, depth: number, draw: (layer: Canvas) => void): void {
  const layer = new Canvas();
  draw(layer);
  const isEdge = (x: number, y: number): boolean =>
    Math.min(x, y) >= 0 && Math.max(x, y) < BOARD && layer.get(x, y) === undefined;
  canvas.stamp(
    layer.map((colour, x, y) => {
      if (colour === undefined) return undefined;
      if (isEdge(x - 1, y) || isEdge(x, y - 1)) return tones.lit;
      return isEdge(x + depth, y + depth) ? tones.shaded : tones.face;
    }),
  );
}

export function stars(canvas: Canvas, seed: number, count: number, lowest: number): void {
  const roll = dice(seed);
  for (let index = 0; index < count; index++) {
    const [x, y] = [Math.round(roll(0, BOARD)), Math.round(roll(0, lowest))];
    canvas.dot(x, y, wash(P.blue4, index % 3 === 0 ? 0.45 : 0.22));
    if (index % 15 === 0) {
      canvas.rect(x - 2, y, 5, 1, wash(P.blue3, 0.25));
      canvas.rect(x, y - 2, 1, 5, wash(P.blue3, 0.25));
    }
  }
}

/** A cloud that is only a little lighter than the sky behind it. */
export function faintCloud(
  canvas: Canvas,
  foot: Point,
  width: number,
  height: number,
  light: Colour,
  strength = 0.2,
): void {
  const air = canvas.get(Math.max(0, Math.min(BOARD - 1, foot[0])), Math.min(BOARD - 1, foot[1] + 1)) ?? light;
  const tone = (share: number): Colour => mix(air, light, strength * share);
  cloud(canvas, foot, width, height, { lit: tone(1), face: tone(0.6), shaded: tone(0.25) });
}

export function hills(level: number, height: number, length: number, phase: number): Curve {
  return (x) =>
    level - height * Math.sin(x / length + phase) - height * 0.25 * Math.sin((x * 2.3) / length + phase * 3);
}

/** A ball of cloud or leaves, with a bright crescent at its top left. */
function puff(canvas: Canvas, x: number, y: number, radiusX: number, radiusY: number, tones: Tones): void {
  canvas.oval(x, y, radiusX, radiusY, (px, py) => {
    const from = (dx: number, dy: number): number => Math.hypot((px - x) / radiusX - dx, (py - y) / radiusY - dy);
    if (from(0.14, 0.36) > 1) return tones.lit;
    return from(-0.2, -0.35) > 1.02 ? tones.shaded : tones.face;
  });
}

/** A heap of cloud on a flat base, centred on `x`: billows from the back to the front, each lit on its own. */
export function cloud(canvas: Canvas, [x, base]: Point, width: number, height: number, tones: Tones): void {
  const roll = dice(x * BOARD + base);
  const layer = new Canvas();
  for (const rise of [1, 0.55]) {
    const billows: [x: number, y: number, radius: number][] = [];
    for (let along = -0.42; along < 0.42; ) {
      const top = height * rise * (1 - Math.abs(along) * 1.9) * roll(0.75, 1.15) + 2;
      const radius = Math.max(4, Math.min(top * roll(0.45, 0.7), roll(10, 17)));
      billows.push([x + along * width * (0.6 + rise * 0.4), base - top + radius, radius]);
      along += (radius * roll(1.3, 1.9)) / width;
    }
    const heap = (shift: number, colour: Colour): void => {
      for (const [px, py, radius] of billows) {
        for (let y = py + radius * shift; y < base + radius; y += radius) {
          layer.oval(px + radius * shift * 0.5, y, radius * (1.35 - shift * 0.4), radius, colour);
        }
      }
    };
    heap(0, rise === 1 ? tones.lit : tones.face);
    heap(rise === 1 ? 0.55 : 0.9, rise === 1 ? tones.face : tones.shaded);
  }
  // The foot is tucked in at both ends, so that it does not read as a ledge.
  const isTucked = (px: number, y: number): boolean =>
    [-1, 1].some((side) => layer.get(px + side * Math.max(0, y - base + 3) ** 2, y) === undefined);
  canvas.stamp(layer.map((colour, px, y) => (y >= base || isTucked(px, y) ? undefined : colour)));
}

export function mountain(canvas: Canvas, [x, top]: Point, rock: Tones, snow: Tones = rock): void {
  const [left, right, spine] = [zigzag(x, 7, 5), zigzag(x + 1, 8, 5), zigzag(x + 2, 9, 10)];
  const [gully, snowline] = [zigzag(x + 3, 5, 4), zigzag(x + 4, 4, 8)];
  for (let depth = 0; top + depth < BOARD; depth++) {
    const rough = Math.min(1, depth / 14);
    const from = x - depth * 1.1 + left(depth) * rough - 1;
    const to = x + depth * 1.15 + right(depth) * rough + 1;
    canvas.rect(from, top + depth, to - from, 1, (px) => {
      const tones = depth < 27 + snowline(px) ? snow : rock;
      const across = px - x;
      if (across > depth * 0.18 + spine(depth) * rough) {
        return Math.abs(across - depth * 0.68 + gully(depth)) < (depth - 20) * 0.11 ? tones.face : tones.shaded;
      }
      return Math.abs(across + depth * 0.45 + gully(depth + 40)) < (depth - 12) * 0.13 ? tones.face : tones.lit;
    });
  }
}

/** Breaks up the smooth edge of a clump of leaves that is near enough to show them. */
function sprigs(canvas: Canvas, [x, y]: Point, radius: number, tones: Tones): void {
  const roll = dice(Math.round(x + y));
  for (const reach of [0.92, 0.55]) {
    for (let angle = 0; angle < Math.PI * 2; angle += roll(4, 7) / (radius * reach)) {
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const dimmer = dx * 0.5 + dy > 0.6 ? tones.shaded : tones.face;
      canvas.oval(x + dx * radius, y + dy * radius * 0.85, 3, 2, dx * 0.5 + dy < -0.4 ? tones.lit : dimmer);
    }
  }
}

export function leafyTree(canvas: Canvas, [x, foot]: Point, size: number, tones: Tones): void {
  const roll = dice(Math.round(x * 7 + foot));
  canvas.rect(x - size * 0.12, foot - size, Math.max(2, size * 0.24), size + 1, tones.shaded);
  canvas.oval(x, foot - size * 1.1, size * 0.9, size * 0.65, tones.shaded);
  const clumps: readonly Point[] = [
    [0, 1.7],
    [0.45, 1.42],
    [-0.45, 1.45],
    [0.65, 0.98],
    [-0.65, 1],
    [-0.05, 1.1],
  ];
  for (const [dx, rise] of clumps) {
    const radius = size * roll(0.42, 0.52);
    const [px, py] = [x + dx * size, foot - rise * size];
    puff(canvas, px, py, radius, radius * 0.85, tones);
    if (size > 18) sprigs(canvas, [px, py], radius, tones);
  }
}

export function pine(canvas: Canvas, [x, foot]: Point, height: number, colour: Colour, lit = colour): void {
  const tier = Math.max(3, Math.round(height / 9));
  const centre = Math.round(x);
  for (let depth = 0; depth < height; depth++) {
    const bough = (depth % tier) / tier;
    const half = Math.floor(depth * 0.17 + bough * Math.min(depth * 0.3, tier * 0.85));
    canvas.rect(centre - half, foot - height + depth, half * 2 + 1, 1, (px) =>
      px < centre - half * bough * 0.9 ? lit : colour,
    );
  }
}

/** A round tower, under a pointed roof if given its tones and with battlements if not. */
export function tower(canvas: Canvas, [x, top]: Point, half: number, foot: number, wall: Tones, roof?: Tones): void {
  const course = (y: number, reach: number, height: number, tones: Tones): void =>
    canvas.rect(x - reach, y, reach * 2 + 1, height, (px) => {
      if (px < x - reach * 0.45) return tones.lit;
      return px > x + reach * 0.4 ? tones.shaded : tones.face;
    });
  const lip = Math.ceil(half / 6);
  const tooth = Math.max(2, Math.round(half / 3.5));
  course(top, half, foot - top, wall);
  course(top, half + lip, lip * 3, wall);
  canvas.rect(x - half, top + lip * 3, half * 2 + 1, lip, (px) => ((px - x) % 4 === 0 ? undefined : wall.shaded));
  if (roof) {
    const height = Math.round(half * 2.9);
    for (let depth = 0; depth < height; depth++) {
      course(top - height + depth, Math.round((half + lip + 2) * (depth / height) ** 1.25), 1, roof);
    }
    const mast = top - height - tooth * 2;
    canvas.rect(x, mast, 1, tooth * 2, roof.face);
    canvas.shape([x + 1, mast, x + 2 + tooth * 2.5, mast + tooth * 0.7, x + 1, mast + tooth * 1.2], roof.lit);
  } else {
    canvas.rect(x - half - lip, top - tooth, (half + lip) * 2 + 1, tooth, (px) =>
      (px - x + half + lip) % (tooth * 2) <= tooth * 1.1 ? canvas.get(px, top) : undefined,
    );
  }
}

export function rampart(
  canvas: Canvas,
  [left, top]: Point,
  width: number,
  foot: number,
  tooth: number,
  colour: Colour,
): void {
  canvas.rect(left, top, width, foot - top, (x, y) =>
    y < top + tooth && x % (tooth * 2) >= tooth ? undefined : colour,
  );
}

export function birds(canvas: Canvas, places: readonly Point[], colour: Colour): void {
  for (const [x, y] of places) {
    for (const side of [-1, 1]) {
      canvas.line([x, y], [x + side * 2, y - 2], colour);
      canvas.dot(x + side * 3, y - 2, colour);
    }
  }
}
