import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { type Curve, dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, bands, Canvas, type Point, wash } from '../paint.ts';
import { rounded, type Tones } from '../scenery.ts';

/** Water from the horizon down, with ripples that lengthen as they come nearer. */
export function sea(canvas: Canvas, horizon: number, stops: readonly Colour[], glint: Colour, foot = BOARD): void {
  canvas.rect(0, horizon, BOARD, BOARD, bands(horizon, foot, stops, 8));
  const roll = dice(horizon);
  for (let count = 0; count < (foot - horizon) * 1.3; count++) {
    const near = roll(0, 1) ** 1.5;
    const [x, y, length] = [roll(0, BOARD), horizon + 2 + near * (foot - horizon), 2 + near * roll(3, 9)];
    canvas.rect(x, y, length, 1, wash(glint, 0.16));
    if (near > 0.4) canvas.rect(x + length, y + 1, length / 2, 1, wash(glint, 0.1));
  }
}

/** Draws something that stands in the water, and its broken reflection. */
export function afloat(canvas: Canvas, waterline: number, draw: (layer: Canvas) => void): void {
  const layer = new Canvas();
  draw(layer);
  canvas.rect(0, waterline, BOARD, 60, (x, y, under) => {
    const depth = y - waterline;
    const above = layer.get(x + Math.round(Math.sin(y * 1.3) * (1 + depth / 20)), waterline - 1 - depth * 2);
    return above === undefined || depth % 4 === 3 ? undefined : mix(under, above, depth < 20 ? 0.4 : 0.2);
  });
  canvas.stamp(layer.map((colour, _x, y) => (y < waterline ? colour : undefined)));
}

function squareSail(canvas: Canvas, [x, top]: Point, half: number, height: number, cloth: Tones): void {
  for (let across = -half; across <= half; across++) {
    const tilt = across * 0.14;
    const drop = height * (0.82 + 0.18 * (across / half) ** 2);
    for (let down = 0; down < drop; down++) {
      const belly = Math.sin((down / height) * 2.6) * half * 0.28;
      const tone = rounded(0, half, cloth)(across, 0, 0) ?? cloth.face;
      canvas.rect(x + across + belly, top + down + tilt, 2, 1, tone);
    }
  }
}

/** A three-master heading right, `size` being half its length. It has no rigging, which would pass for ropes. */
export function ship(
  canvas: Canvas,
  [x, waterline]: Point,
  size: number,
  hull: Tones,
  cloth: Tones,
  sails: 'set' | 'furled',
): void {
  const at = (along: number, up: number): Point => [x + along * size, waterline - up * size];
  for (const [along, height] of [
    [-0.55, 1.25],
    [-0.02, 1.7],
    [0.48, 1.4],
  ] as const) {
    const [mast, top] = at(along, height);
    canvas.rect(mast, top, Math.max(1, size / 30), height * size, hull.shaded);
    canvas.shape([mast, top, ...at(along + 0.2, height - 0.04), ...at(along, height - 0.08)], hull.lit);
    for (const [up, half, drop] of [
      [0.9, 0.14, 0.24],
      [0.64, 0.22, 0.34],
    ] as const) {
      if (sails === 'set')
        squareSail(canvas, at(along, height * up), Math.round(half * size), drop * height * size, cloth);
      else
        canvas.bar(
          at(along - half, height * up - half * 0.5),
          at(along + half, height * up + half * 0.5),
          1 + size / 22,
          cloth.face,
          1.5,
        );
    }
  }
  if (sails === 'set')
    canvas.shape([...at(0.6, 1.2), ...at(1.25, 0.55), ...at(0.82, 0.48), ...at(0.78, 0.85)], cloth.face);
  canvas.bar(at(0.8, 0.32), at(1.3, 0.55), 1 + size / 25, hull.face, 1);
  const sheer = (along: number): number => 0.24 + 0.14 * along ** 2 + (along < -0.55 ? 0.12 : 0);
  canvas.rect(x - size, waterline - size, size * 2, size, (px, py) => {
    const [along, up] = [(px - x) / size, (waterline - py) / size];
    const down = sheer(along) - up;
    if (down < 0 || Math.abs(along) > 0.72 + Math.sqrt(up) * 0.4) return undefined;
    if (down < 0.05) return hull.lit;
    const isPort = down > 0.1 && down < 0.15 && (along + 1) % 0.16 < 0.05;
    return isPort || up < 0.07 ? hull.shaded : hull.face;
  });
}

/** Its lamp is out. */
export function lighthouse(canvas: Canvas, [x, foot]: Point, height: number, wall: Tones, stripe: Tones): void {
  const [top, neck] = [foot - height, height * 0.075];
  for (let down = 0; down < height; down++) {
    const half = neck * (1 + (0.7 * down) / height);
    canvas.rect(x - half, top + down, half * 2, 1, (px, py) => {
      const isStripe = Math.floor((down + (px - x) * 0.5) / (height / 5)) % 2 === 1;
      return rounded(x, half, isStripe ? stripe : wall)(px, py, 0);
    });
  }
  const [lamp, eaves] = [Math.round(neck * 0.75), top - neck * 1.9];
  const glass = mix(stripe.shaded, P.blue0, 0.45);
  canvas.oval(x, eaves, lamp + 2, neck, rounded(x, lamp, stripe));
  canvas.rect(x, eaves - neck * 1.6, 1, neck, stripe.shaded);
  canvas.rect(x - lamp, eaves, lamp * 2 + 1, neck * 2, (px) => ((px - x) % lamp === 0 ? wall.shaded : glass));
  canvas.shape(
    [x - neck * 1.5, top - 2, x + neck * 1.5, top - 2, x + neck, top + 4, x - neck, top + 4],
    rounded(x, neck, stripe),
  );
  for (const down of [0.28, 0.66]) canvas.oval(x - 1, top + height * down, neck / 5, neck / 2.5, glass);
}

/** A dockside crane whose jib leans `reach` to one side. */
export function crane(canvas: Canvas, [x, foot]: Point, height: number, reach: number, tones: Tones): void {
  const cab = foot - height * 0.42;
  const [tip, mast]: [Point, Point] = [
    [x + reach, foot - height],
    [x - reach * 0.15, cab - height * 0.3],
  ];
  const unit = height / 30;
  for (const side of [-1, 1])
    canvas.bar([x + side * unit * 4, foot], [x + side * unit, cab], unit * 1.3, side < 0 ? tones.face : tones.shaded);
  canvas.bar([x, cab], tip, unit * 2, tones.face, unit * 0.7);
  canvas.line([x, cab - unit], tip, tones.lit);
  canvas.bar([x, cab], mast, unit, tones.shaded);
  canvas.line(mast, tip, tones.shaded);
  canvas.rect(x - unit * 3, cab - unit * 2.5, unit * 6, unit * 4.5, rounded(x, unit * 3, tones));
  canvas.rect(x - unit, cab - unit * 1.5, unit * 1.6, unit * 1.4, tones.shaded);
  canvas.disc(...tip, unit, tones.shaded);
  canvas.rect(tip[0], tip[1], 1, unit * 6, tones.shaded);
  canvas.ring(tip[0], tip[1] + unit * 7, unit, 1.6, (px, py) =>
    px < tip[0] && py < tip[1] + unit * 7.2 ? undefined : tones.shaded,
  );
}

export interface TownColours {
  readonly walls: readonly Tones[];
  readonly roof: Tones;
  readonly pane: Colour;
}

/** A row of gabled houses along a slope. */
export function houses(
  canvas: Canvas,
  [from, to]: Point,
  slope: Curve,
  size: number,
  { walls, roof, pane }: TownColours,
): void {
  const roll = dice(Math.round(slope(from) + size));
  for (let x = from; x < to; x += Math.round(size * roll(1.05, 1.4))) {
    const wall = walls[Math.floor(roll(0, walls.length))] ?? roof;
    const [eaves, half] = [Math.round(slope(x) - size * roll(0.8, 1.4)), size / 2];
    const ridge = eaves - size * 0.55;
    canvas.rect(x, eaves, size, size * 2.2, wall.shaded);
    canvas.rect(x + size * 0.6, ridge - 2, 2, 4, wall.shaded);
    canvas.shape([x, ridge, x + size * 0.8, ridge, x + size + 2, eaves + 1, x, eaves + 1], roof.face);
    canvas.shape([x - half - 2, eaves + 1, x, ridge - 1, x + half + 2, eaves + 1], roof.lit);
    canvas.shape(
      [
        x - half,
        eaves + 1,
        x,
        ridge + 2,
        x + half,
        eaves + 1,
        x + half,
        eaves + size * 2.2,
        x - half,
        eaves + size * 2.2,
      ],
      wall.lit,
    );
    for (const [dx, dy] of [
      [-0.28, 0.2],
      [0.14, 0.2],
      [-0.28, 0.7],
      [0.14, 0.7],
    ] as const) {
      canvas.rect(x + dx * size, eaves + dy * size, size / 7, size / 4.5, roll(0, 1) < 0.6 ? pane : wall.shaded);
    }
  }
}
