import { PALETTE as P } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { recoloured, sketch, strip } from '../sprites/drawing.ts';
import { dice, patches } from '../worlds/chance.ts';
import { mix, rampOf, toneOf } from '../worlds/colour.ts';
import { type Canvas, type Point, toward } from '../worlds/paint.ts';
import { foliage, type Ramp, sweepOf } from '../worlds/plants.ts';
import { type Plot, shadow } from './plot.ts';

export const LEAF: Ramp = [
  mix(P.green0, P.ink, 0.3),
  P.green0,
  P.green1,
  mix(P.green1, P.green2, 0.55),
  P.green2,
  P.green3,
];
export const DARK_LEAF: Ramp = [
  P.ink,
  mix(P.green0, P.ink, 0.3),
  P.green0,
  ...rampOf(P.green1, mix(P.green2, P.teal1, 0.3), 3),
];
export const STONE: Ramp = rampOf(P.slate1, mix(P.slate4, P.skin1, 0.45), 6);
export const BRICK: Ramp = [P.wood0, P.wood1, ...rampOf(mix(P.wood1, P.red1, 0.4), mix(P.skin0, P.red3, 0.3), 4)];

const PLANTS = strip(
  ['tulip', 'daisy', 'lupin', 'sunflower', 'stalk', 'tuft', 'lettuce', 'toadstool'],
  `
  ....... ....... ...p... ..yYy.. ....... ....... ....... .......
  ....... ....... ..pR... .yYyYy. ....... ....... ....... .......
  ....... ....... ..RpR.. yYbabyO ....... ....... ....... .......
  .p.p.R. ....... ..pRr.. yyaabyO ....... ....... ....... .......
  .ppRRr. ..p.p.. .pRpRr. .yybyO. ..bb... ....... ....... .......
  .pRRRr. .ppppR. .RpRrr. ..OyO.. .b..b.. ....... ....... .......
  ..RRr.. ..pyR.. ..Rrr.. ...g... .a..b.. ....... ....... .......
  ...g... .pRRRR. ...g... .hGg... ....b.. ....... ..ghg.. ..RRR..
  .h.g... ..RgR.. .h.g.G. ..GgGh. .b.b... .h...h. .ghYhg. .RwRRr.
  .Ghg.G. ...g.G. .GhgGg. ...gG.. ..bb.a. .G.h.G. gGhhhGg .RRRwr.
  ..GgG.. .GGgG.. ..GgG.. ...g... ...ba.. ..GGG.. gGGhGGg ...e...
  ...f... ...f... ...f... ...f... ...a... ..ggg.. .fgggf. ..fef..`,
);

/** Light, middle and dark, in place of the reds that the plants are drawn in. */
const HUES = { red: 'pRr', pink: 'wnV', yellow: 'YyO', blue: 'KkJ', violet: 'nVv', white: 'ww4' } as const;
export type Hue = keyof typeof HUES;
export const EVERY_HUE = Object.keys(HUES) as Hue[];
export type Plant = keyof typeof PLANTS;

export function stampOn(canvas: Canvas, picture: Picture, [x, foot]: Point): void {
  canvas.stamp(picture, Math.round(x - picture.width / 2), Math.round(foot) - picture.height + 1);
}

/** While the garden sleeps, a flower is only a dry stalk. */
export function plant({ canvas, isAwake }: Plot, at: Point, kind: Plant, hue: Hue = 'red'): void {
  const isHardy = kind === 'tuft' || kind === 'toadstool';
  stampOn(
    canvas,
    isAwake || isHardy ? recoloured(PLANTS[kind], 'pRr', HUES[hue]) : recoloured(PLANTS.stalk, 'ba', 'dc'),
    at,
  );
}

export function oneOf<Item>(items: readonly Item[], pick: number): Item {
  return items[pick % items.length] as Item;
}

const BLOOM = sketch('.pR. ppRr pRRr .rr.');

export function blooms(canvas: Canvas, [x, y]: Point, radius: number, hue: Hue): void {
  const count = Math.round(radius * radius * 0.065);
  for (let index = 0; index < count; index++) {
    // A sunflower's spiral spaces them evenly.
    const [dx, dy] = toward([0, 0], index * 2.4 + x, radius * 0.9 * Math.sqrt((index + 0.5) / count));
    stampOn(canvas, recoloured(BLOOM, 'pRr', HUES[hue]), [x + dx, y + dy * 0.75 + 1]);
  }
}

export function bush({ canvas, isAwake }: Plot, [x, foot]: Point, radius: number, hue?: Hue, ramp = LEAF): void {
  shadow(canvas, [x, foot], radius + 2);
  foliage(canvas, [x, foot - radius * 0.75], radius, ramp, 5);
  if (hue && isAwake) blooms(canvas, [x, foot - radius * 0.75], radius, hue);
}

/** It is gone when the garden wakes. */
export function bramble({ canvas, isAwake }: Plot, [x, y]: Point, size: number): void {
  const roll = dice(x * 400 + y);
  for (let cane = 0; cane < (isAwake ? 0 : 4); cane++) {
    const [reach, rise, root] = [roll(0.6, 1.2) * size * (cane % 2 ? 1 : -1), roll(0.7, 1.5) * size, x + roll(-4, 4)];
    const stem = sweepOf(
      [
        [root, y],
        [root + reach * 0.1, y - rise],
        [root + reach * 1.2, y - rise],
        [root + reach, y - 2],
      ],
      1,
      1,
    );
    stem.forEach(([px, py], step) => {
      canvas.dot(px, py + 1, P.ink);
      canvas.dot(px, py, mix(P.violet1, P.slate3, 0.5));
      if (step % 5 === 2) canvas.dot(px + (step % 2 ? 1 : -1), py - 1, P.slate4);
    });
  }
}

/** An oval kerb of stones or bricks, seen from above and in front. */
function kerb(canvas: Canvas, [x, y]: Point, [wide, deep]: Point, ramp: Ramp): void {
  const isJoint = (px: number, py: number): boolean =>
    ((Math.atan2((py - y) / deep, (px - x) / wide) / Math.PI + 1) * Math.round(wide / 2.6)) % 1 < 0.14;
  canvas.oval(x + 1, y + 3, wide + 2, deep + 2, mix(P.green0, P.ink, 0.2));
  canvas.oval(x, y + 3, wide, deep, (px) => toneOf(ramp, px % 7 === 0 ? 1 : 2));
  canvas.oval(x, y, wide, deep, (px, py) => toneOf(ramp, isJoint(px, py) ? 3 : py < y ? 5 : 4));
}

/** Rows of flowers inside a kerb, the first row at the back. */
export function bed(
  plot: Plot,
  [x, y]: Point,
  [wide, deep]: Point,
  rows: readonly (readonly [Plant, Hue])[],
  ramp = BRICK,
): void {
  const { canvas } = plot;
  kerb(canvas, [x, y], [wide, deep], ramp);
  canvas.oval(x, y, wide - 3, deep - 2, (px, py) => ((px * 3 + py * 5) % 7 === 0 ? P.wood1 : P.wood0));
  plot.reserve([x, y], wide, deep + 2);
  for (let row = 0, down = 5 - deep; down < deep - 1; row++, down += 5) {
    const half = (wide - 5) * Math.sqrt(1 - (down / deep) ** 2);
    const count = Math.round(half / 3.2);
    for (let index = 0; index <= count; index++) {
      const at: Point = [x - half + (2 * half * index) / count, y + down + (index % 2)];
      if (plot.isAwake || (index + row) % 2 === 0) plot.stand(at[1], () => plant(plot, at, ...oneOf(rows, row)));
    }
  }
}

const LILY = sketch('..w.w.. .nwnwn. .VnynV. ..VVV..');

export function pond(plot: Plot, [x, y]: Point, [wide, deep]: Point, pads: readonly Point[]): void {
  const { canvas, isAwake } = plot;
  const ripples = patches(5, 7);
  const water = isAwake
    ? [P.blue1, mix(P.blue1, P.blue2, 0.6), P.blue2, mix(P.blue2, P.blue3, 0.6), P.blue4]
    : [P.ink, P.blue0, P.teal0, P.blue1, P.blue3];
  kerb(canvas, [x, y], [wide, deep], STONE);
  canvas.oval(x, y, wide - 4, deep - 3, toneOf(STONE, 1));
  canvas.oval(x, y + 1, wide - 5, deep - 5, (px, py) => {
    const ripple = ripples(px, py * 6);
    return toneOf(water, 1.6 + (py - y) / deep + (ripple > 0.86 ? 2 : ripple > 0.7 ? 1 : 0));
  });
  pads.forEach(([px, py], index) => {
    canvas.oval(px, py + 1, 6, 3, P.green0);
    canvas.oval(px, py, 6, 3, (_, row) => (row < py - 1 ? P.green3 : P.green2));
    canvas.line([px + 1, py], [px + 5, py + 1], P.green1);
    if (isAwake && index > 0) stampOn(canvas, LILY, [px - 1, py - 1]);
  });
  plot.reserve([x, y], wide, deep + 2);
}

export function reeds(canvas: Canvas, [x, foot]: Point): void {
  [12, 18, 10, 15, 9].forEach((height, index) => {
    const tip: Point = [x + (index - 2) * 3, foot - height];
    canvas.line([x + index - 2, foot], tip, index % 2 ? P.green2 : P.green3);
    if (index % 2) canvas.rect(tip[0], tip[1] - 3, 2, 5, P.wood2);
  });
}
