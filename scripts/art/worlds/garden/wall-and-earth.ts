import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { type Curve, dice, patches, zigzag } from '../chance.ts';
import { mix, rampOf, toneOf } from '../colour.ts';
import { typed } from '../fittings.ts';
import { BOARD, Canvas, type Point, wash } from '../paint.ts';
import { branching, flower, foliage, type Ramp, sweepOf, vine, wood } from '../plants.ts';
import { litBy } from '../scenery.ts';
import { fireflies } from './night.ts';

const WALL = rampOf(mix(P.slate0, P.green0, 0.4), mix(P.slate3, P.green1, 0.3), 9);
const EARTH = rampOf(mix(P.wood0, P.ink, 0.35), mix(P.wood1, P.slate1, 0.28), 6);
export const IVY: Ramp = [mix(P.green0, P.ink, 0.5), ...rampOf(P.green0, mix(P.green1, P.green2, 0.2), 4)];

const WALL_FOOT: Curve = (x) => 209 + Math.sin(x / 43) * 5 + Math.sin(x / 17 + 1) * 2;

/** How much lighter a pixel of a worn stone is than its face. Its last row and column are the joint, and give nothing. */
export function reliefOf(x: number, y: number, width: number, height: number): number | undefined {
  const [right, below] = [width - 2 - x, height - 2 - y];
  if (right < 0 || below < 0 || Math.min(x, right) + Math.min(y, below) < 1) return undefined;
  if (below === 0 || right === 0 || right + below < 3) return -1;
  return y === 0 || (x === 0 && below > 1) || x + y < 3 ? 1 : 0;
}

export function oldWall(canvas: Canvas, ramp: Ramp, moss: Ramp, isWall: (x: number, y: number) => boolean): void {
  const [roll, damp, pits, fuzz] = [dice(8), patches(2, 34), patches(3, 2.5), patches(4, 2)];
  for (let top = 0, height = 0; top < BOARD; top += height) {
    height = Math.floor(roll(8, 14));
    for (let left = Math.floor(roll(-20, 0)), width = 0; left < BOARD; left += width) {
      width = Math.floor(roll(12, 29));
      const tone = Math.floor(roll(3, 6));
      if (!isWall(left + width / 2, top + height / 2)) continue;
      canvas.rect(left, top, width, height, (x, y) => {
        const relief = reliefOf(x - left, y - top, width, height);
        const mossy = (damp(x, y) - 0.52) * 16 + fuzz(x, 0) * 3 - 1.5 - (y - top);
        if (relief === undefined) return toneOf(ramp, 1);
        if (mossy > 0) return toneOf(moss, y === top ? 3 : 2);
        return toneOf(ramp, tone + (relief || (pits(x, y * 1.6) > 0.84 ? -1 : 0)));
      });
    }
  }
}

/** Things that lie in the soil. They are sunk almost to its colour, so that nobody tries to reach them. */
const BURIED: readonly (readonly [drawing: string, places: readonly Point[]])[] = [
  [
    // A dormouse, asleep in its nest
    `
    .....######.......
    ...###ddddd###....
    ..##ddeeeedddc##..
    .#sdddeddddddcc##.
    .#sseeddddddddcc#.
    #ddddddddddddccc##
    #d##ddddeeddcccb##
    sddddddeeedcccbc##
    #eeeeeeeeccccbcd#.
    .#ccddddddddddd##.
    ..##ccccccccc###..
    ....##########....`,
    [
      [224, 252],
      [62, 318],
    ],
  ],
  [
    // A bulb
    `
    ...h...
    ...hg..
    ...e...
    ..eed..
    .eeedd.
    eededdc
    eededdc
    .ddddc.
    ..c.c..
    .c..c.c`,
    [
      [156, 238],
      [166, 243],
      [268, 232],
      [88, 236],
      [318, 246],
      [328, 240],
      [30, 232],
    ],
  ],
  [
    // A trowel
    `
    ..........3333.....
    edddd....34444333..
    dcccc33333333322222
    bbbbb....2222222...`,
    [
      [172, 286],
      [330, 340],
    ],
  ],
  [
    // A snail's shell
    `
    ..eeed..
    .edccdd.
    edceecdc
    edcdccdc
    .dcddddc
    eedcccc.`,
    [
      [126, 262],
      [284, 298],
      [214, 350],
    ],
  ],
];

function earth(canvas: Canvas): void {
  const [roll, beds, crumbs, fault] = [dice(5), patches(6, 30), patches(7, 2), zigzag(9, 6, 1.6)];
  canvas.fill((x, y) => {
    const bed = beds(x * 0.45, (y + fault(x)) * 1.7) * 2.6 + 2.2 - (y - 200) / 110;
    return toneOf(EARTH, bed + (crumbs(x, y * 1.3) > 0.86 ? 1 : 0));
  });
  const pebble = litBy(P.slate4, mix(P.slate1, P.wood1, 0.4), 0.16);
  for (let count = 0; count < 130; count++) {
    const [x, y, size] = [roll(0, BOARD), roll(200, BOARD), 1.5 + roll(0, 1) ** 4 * 5];
    canvas.oval(x + 1, y + 1, size * 1.3, size, toneOf(EARTH, 0));
    canvas.oval(x, y, size * 1.3, size, (px, py) => {
      const slope = (px - x) * 0.5 + (py - y);
      return slope < -size * 0.7 ? pebble.lit : slope > size * 0.3 ? pebble.shaded : pebble.face;
    });
  }
  const root = litBy(P.wood3, mix(P.wood1, P.wood2, 0.3), 0.22);
  for (const [x, lean, radius] of [
    [12, -0.3, 3],
    [66, 0.4, 4.5],
    [132, -0.35, 3.5],
    [196, 0.25, 4],
    [250, -0.5, 3],
    [300, 0.2, 4.5],
    [368, -0.2, 3.5],
  ] as const)
    wood(canvas, branching(x, [x, 190], Math.PI / 2 + lean, radius, radius * 42, Math.PI / 2), root);
  const sunk = (colour: Colour | undefined): Colour | undefined => colour && mix(colour, toneOf(EARTH, 2), 0.5);
  for (const [drawing, places] of BURIED) for (const at of places) canvas.stamp(typed(drawing).map(sunk), ...at);
}

function ivy(canvas: Canvas): void {
  const roll = dice(12);
  const petal = mix(P.slate4, P.green0, 0.3);
  for (const [x, y, spread] of [
    [20, 40, 40],
    [150, 20, 44],
    [290, 52, 46],
    [384, 130, 34],
    [88, 118, 30],
    [166, 122, 20],
    [262, 142, 24],
    [10, 178, 26],
    [122, 196, 16],
    [316, 200, 20],
  ] as const) {
    const near = (): Point => [x + roll(-1, 1) * spread, y + roll(-0.5, 0.5) * spread];
    const clumps = Array.from({ length: spread / 5 }, near).sort((a, b) => b[1] - a[1]);
    for (const [left, top] of clumps) {
      const length = roll(22, 46);
      const stem: Point[] = [
        [left, top],
        [left + roll(-12, 12), top + length / 2],
        [left + roll(-8, 8), top + length],
      ];
      vine(canvas, sweepOf(stem, 1, 1), IVY.slice(0, 4), 6);
      canvas.oval(left + 2, top + 7, 13, 10, wash(P.ink, 0.3));
    }
    for (const clump of clumps) foliage(canvas, clump, roll(9, 14), IVY);
    for (const [left, top] of clumps.filter((_, index) => index % 3 === 1))
      flower(canvas, [left + 3, top], petal, mix(petal, P.slate2, 0.5), P.slate1);
  }
}

/** The garden's wall under its ivy, and the earth that it stands in. */
export function wallAndEarth(): Picture {
  const canvas = new Canvas();
  earth(canvas);
  oldWall(canvas, WALL, IVY, (x, y) => y < WALL_FOOT(x));
  ivy(canvas);
  fireflies(canvas, 6, 26, 40, 200);
  return canvas;
}
