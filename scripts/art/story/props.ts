import { PALETTE as P } from '../palette.ts';
import type { Colour, Picture } from '../picture.ts';
import { cutOut, sketch } from '../sprites/drawing.ts';
import { dice } from '../worlds/chance.ts';
import { dial } from '../worlds/clockworks/works.ts';
import { mix } from '../worlds/colour.ts';
import { Canvas, type Point, wash } from '../worlds/paint.ts';
import { embossed, litBy, type Tones } from '../worlds/scenery.ts';
import { facet, rockFace } from '../worlds/stones.ts';
import { FLOOR } from './staging.ts';

const TIMBER: Tones = { lit: P.wood3, face: P.wood2, shaded: P.wood1 };

export const LANTERN: Picture = cutOut(
  sketch(`
  .33.
  3..2
  3322
  yYYO
  ywYO
  yYyO
  3221
`),
);

export const BOAT: Picture = cutOut(
  sketch(`
  ...............dRRr...............
  ...............dRRRRr.............
  ...............d..................
  ..............wd4.................
  .............wwd4w................
  ............wwwd4w................
  ...........wwwwd4ww...............
  ..........wwwwwd4ww...............
  .........wwwww4d4www..............
  ........TuuuTTtd4www..............
  .......TuuuTTTtd4wwww.............
  ......wwwwwwww4d4wwww.............
  .....wwwwwwww44d4wwwww............
  ....wwwwwwwww44d44wwwww...........
  ...wwwwwwwww444d444wwwww..........
  ..wwwwwww444444d4444444ww.........
  ..cccccccccccccd................ee
  ee.............c.............eeedc
  deeeeeeeeeeeeeeeeeeeeeeeeeeeeddcc.
  .cddddddddddddddddddddddddddddccb.
  .bccccccbcccccccccbcccccccccbccb..
  ..cddddddddddddddddddddddddddcb...
  ...bbbbbbbbbbbbbbbbbbbbbbbbbbb....
`),
);

/** Whitewash and thatch, 100 wide. */
export function cottage(canvas: Canvas, left: number): void {
  const [layer, roll] = [new Canvas(), dice(7)];
  embossed(layer, litBy(P.white, P.slate3, 0.25), 3, (shape) => shape.rect(left + 70, 34, 13, 30, P.ink));
  layer.rect(left, 86, 100, FLOOR - 86, (_x, y) =>
    y < 98 || y > 131 ? mix(P.white, P.slate3, 0.4) : mix(P.white, P.wood4, 0.2),
  );
  for (const x of [0, 48, 96]) layer.rect(left + x, 90, 4, FLOOR - 90, P.wood1);
  layer.oval(left + 74, 118, 14, 19, (_x, y) => (y < 118 ? P.wood1 : undefined));
  layer.rect(left + 60, 118, 28, 18, P.wood1);
  layer.oval(left + 74, 130, 12, 28, (x, y) => (y >= FLOOR ? undefined : x % 5 === 0 ? P.teal0 : P.teal1));
  layer.disc(left + 81, 121, 2, P.gold2);
  layer.rect(left + 14, 103, 24, 19, P.wood1);
  for (const x of [16, 27])
    for (const y of [105, 113]) layer.rect(left + x, y, 9, 7, (px, py) => ((px + py) % 11 < 3 ? P.blue4 : P.blue2));
  layer.rect(left + 12, 122, 28, 5, P.wood2);
  for (let x = 14; x < 40; x += 4) {
    layer.disc(left + x, 121, 2.5, P.green2);
    layer.rect(left + x - 1, 118 + (x % 3), 2, 2, x % 8 === 2 ? P.violet3 : P.red2);
  }
  for (let course = 4; course >= 0; course--) {
    const [top, inset] = [48 + course * 8, 16 - course * 6];
    for (let x = inset; x < 100 - inset; x++) {
      const slope = Math.max(0, 8 - Math.min(x - inset, 99 - inset - x) * 1.4);
      const foot = top + 10 + roll(0, 3);
      layer.rect(left + x, top + slope, 1, foot - top - slope + 2, P.wood2);
      layer.rect(left + x, top + slope, 1, foot - top - slope, roll(0, 100) < 80 - x * 0.6 ? P.wood4 : P.wood3);
    }
  }
  for (const [dx, y, size] of [
    [78, 27, 4],
    [85, 18, 6],
    [97, 11, 7],
  ] as const)
    canvas.oval(left + dx, y, size * 1.3, size, wash(P.white, 0.55));
  canvas.stamp(layer.outlined(P.ink));
}

/** A crag, whose `top` is its skyline, with a timbered way in at `x`. */
export function mineMouth(canvas: Canvas, x: number, top: (x: number) => number, rock: Tones, turf: Colour): void {
  const [layer, stones] = [new Canvas(), rockFace(3, 24)];
  layer.below(top, (px, y) => {
    if (y < top(px) + 5 + ((px * 7) % 5)) return turf;
    const side = facet(stones, px, y, 2);
    return side === 'crack' ? mix(rock.shaded, P.ink, 0.4) : rock[side];
  });
  canvas.stamp(layer.outlined(P.ink));
  canvas.rect(x - 32, 72, 64, FLOOR - 72, P.ink);
  for (const [half, depth] of [
    [23, 0.8],
    [14, 0.45],
  ] as const) {
    const post = mix(P.ink, P.wood0, depth);
    for (const side of [-1, 1]) canvas.rect(x + side * half - 2, 122 - half * 1.6, 4, half * 2.2, post);
    canvas.rect(x - half, 122 - half * 1.6, half * 2, 3, post);
  }
  const beams: readonly (readonly [Point, Point, number])[] = [
    [[x - 32, 94], [x - 14, 72], 5],
    [[x + 32, 94], [x + 14, 72], 5],
    [[x - 35, FLOOR], [x - 32, 68], 9],
    [[x + 35, FLOOR], [x + 32, 68], 9],
    [[x - 45, 70], [x + 45, 68], 10],
  ];
  for (const [from, to, width] of beams) {
    canvas.bar(from, to, width + 2, P.ink);
    embossed(canvas, TIMBER, 2, (shape) => shape.bar(from, to, width, P.ink));
  }
  for (const side of [-1, 1]) canvas.disc(x + side * 33, 69, 1.6, P.slate4);
}

/** A square tower, `half` to each side of its dial, under a copper roof. */
export function clockTower(canvas: Canvas, [x, y]: Point, half: number, hands: Point): void {
  const [layer, brick] = [new Canvas(), litBy(P.wood4, mix(P.wood2, P.slate2, 0.35), 0.25)];
  const copper = litBy(P.teal2, mix(P.teal0, P.teal1, 0.4), 0.25);
  const wall = (reach: number, top: number, height: number): void =>
    layer.rect(x - reach, top, reach * 2, height, (px, py) => {
      const tone = px > x + reach - 7 ? brick.shaded : px < x - reach + 5 ? brick.lit : brick.face;
      return py % 5 === 0 || (px + Math.floor(py / 5) * 5) % 10 === 0 ? mix(tone, P.ink, 0.16) : tone;
    });
  wall(half * 0.84, y, 200);
  layer.rect(x - half * 0.84, y + half, half * 1.68, 9, wash(P.ink, 0.3));
  wall(half, y - half, half * 2);
  layer.shape(
    [
      x - half - 3,
      y - half,
      x - half * 0.4,
      y - half * 1.45,
      x,
      y - half * 2.4,
      x + half * 0.4,
      y - half * 1.45,
      x + half + 3,
      y - half,
    ],
    (px) => (px % 6 === 0 || px > x + half * 0.3 ? copper.shaded : copper.face),
  );
  for (const side of [-1, 1]) {
    embossed(layer, litBy(P.white, P.slate3, 0.3), 2, (shape) =>
      shape.rect(x - half - 4, y + side * half - 2, half * 2 + 8, 5, P.ink),
    );
    layer.oval(x + side * half * 0.4, y + half * 1.6, half * 0.1, half * 0.26, P.slate0);
  }
  layer.disc(x, y, half * 0.9, P.wood0);
  layer.disc(x, y, half * 0.87, (px, py) => (px - x + py - y < 0 ? P.gold2 : P.gold1));
  layer.disc(x, y, half * 0.79, mix(P.white, P.wood4, 0.3));
  dial(layer, [x, y], half * 0.8, hands, P.slate0, 'strokes');
  canvas.stamp(layer.outlined(P.ink));
}
