import { FIGURE_PX } from '../../../app/play/map/place-sprites.ts';
import { PALETTE as P } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { drawDoor } from '../sprites/door.ts';
import { cutOut, inked, numbered, recoloured, sketch, strip } from '../sprites/drawing.ts';
import { mix, rampOf, toneOf } from '../worlds/colour.ts';
import { type Brush, bands, Canvas, type Point, toward } from '../worlds/paint.ts';
import { foliage, leaf, type Ramp, sweepOf, vine } from '../worlds/plants.ts';
import { figure, figures } from './creatures.ts';
import { blooms, DARK_LEAF, type Hue, LEAF, STONE } from './planting.ts';

const NIGHT_STONE = rampOf(P.slate0, mix(P.slate3, P.blue2, 0.2), 6);
const NIGHT_LEAF = rampOf(P.ink, mix(P.teal0, P.green1, 0.3), 5);
const ARCH_HUB: Point = [16, 19];

function painted(paint: (canvas: Canvas) => void): Picture {
  const canvas = new Canvas();
  paint(canvas);
  return inked(new Picture(FIGURE_PX, FIGURE_PX).stamp(canvas));
}

function archway(canvas: Canvas, stone: Ramp, inside: Brush): void {
  const [x, y] = ARCH_HUB;
  const masonry: Brush = (px, py) => {
    const along = py >= y ? py : Math.atan2(py - y, px + 0.5 - x) * 8 + 40;
    return toneOf(stone, along % 4 < 1 ? 2 : px < x ? 5 : 4);
  };
  for (const [radius, brush] of [
    [10, masonry],
    [7, P.ink],
    [6, inside],
  ] as const) {
    canvas.disc(x, y, radius, brush);
    canvas.rect(x - radius, y, radius * 2, 12, brush);
  }
}

/** Climbers go up both sides, and meet at the top when `share` is 1. */
function climbers(canvas: Canvas, ramp: Ramp, share: number, hue?: Hue): void {
  const clumps = [[-10, 8], [-10, 1], ...[-2.6, -2].map((angle) => toward([0, 0], angle, 10))] as Point[];
  for (const [dx, dy] of clumps.slice(0, Math.round(clumps.length * share))) {
    for (const side of [-1, 1]) foliage(canvas, [ARCH_HUB[0] + dx * side, ARCH_HUB[1] + dy - 1], 2.6, ramp, 3.4);
  }
  if (!hue) return;
  for (const [dx, dy] of [
    [-11, 7],
    [10, 9],
    [-9, -3],
    [11, 0],
    [-4, -11],
    [6, -9],
  ] as const) {
    blooms(canvas, [ARCH_HUB[0] + dx, ARCH_HUB[1] + dy], 3, hue);
  }
}

function arches(): Sheet {
  const locked = painted((canvas) => {
    archway(canvas, NIGHT_STONE, (x) => (x % 3 === 0 ? P.ink : P.slate0));
    climbers(canvas, NIGHT_LEAF, 0.5);
    vine(
      canvas,
      sweepOf(
        [
          [8, 29],
          [14, 18],
          [24, 16],
        ],
        1,
        1,
      ),
      NIGHT_LEAF,
      4,
    );
  });
  const open = [0, 2].map((flicker) =>
    painted((canvas) => {
      archway(canvas, STONE, bands(10 + flicker, 30, [P.gold1, P.gold2, P.gold3, P.white], 4));
      climbers(canvas, DARK_LEAF, 0.5);
    }),
  );
  const grown = (hue: Hue): Picture[] =>
    [0.5, 1, 1].map((share, stage) =>
      painted((canvas) => {
        archway(canvas, STONE, bands(13, 30, [P.blue3, P.blue4, P.green3, P.green2], 5));
        climbers(canvas, LEAF, share, stage === 2 ? hue : undefined);
      }),
    );
  return {
    'arch-locked': locked,
    ...numbered('arch-open', open),
    ...numbered('arch-garden', grown('red')),
    ...numbered('arch-glasshouse', grown('violet')),
    ...numbered('arch-treetop', grown('pink')),
  };
}

const LANTERN = sketch(`
  ...3... ..343.. 3344432 yYwwwYy yYwwwYy yYwwYYy OyYYYyO .OyyyO. .23322. ...3... ...3... ...3... ...3...
  ...3... ...3... ...2... ..332.. ..221..`);

function lamps(lit: Picture): Sheet {
  return { 'lamp-1': lit, 'lamp-2': recoloured(lit, 'wY', 'Yy'), 'lamp-out': recoloured(lit, 'wYyO', '2110') };
}

/** Ivy that hangs over a doorway. A little light gets out when it stirs. */
function ivyCurtain(sway: number): Picture {
  return painted((canvas) => {
    canvas.rect(11, 8, 10, 18, (x) => (Math.abs(x - 15.5) < 1 + Math.abs(sway) ? P.gold2 : P.ink));
    for (const x of [9, 22, 13, 18]) {
      for (let y = 20; y > 2; y -= 4) {
        const lean = (x < 16 ? 1 : -1) * sway * (y / 30);
        leaf(
          canvas,
          [x - lean * 2, y + (x % 2)],
          Math.PI / 2 + Math.sin(x + y) * 0.5,
          7,
          toneOf(DARK_LEAF, 4),
          toneOf(DARK_LEAF, 3),
        );
      }
    }
    foliage(canvas, [16, 6], 5, DARK_LEAF, 4);
  });
}

function oddities(): Sheet {
  const pots = strip(
    ['oddity-glasshouse-1', 'oddity-glasshouse-2', 'oddity-glasshouse-3'],
    `
    .......... ...pssc... ..........
    .......... ..ppsscc.. ...pssc...
    ..ppsscc.. ..ppsscc.. ..ppsscc..
    ..ppsscc.. .pppssscc. ..ppssccc.
    .pppssscc. .pppssscc. .pppssscc.
    .pppssscc. .cccccccc. .pppsssccc
    .cccccccc. pppssssscc .ccccccscc
    pppssssscc pppssssscc pppsssss..
    pppssssscc ..yYYYYy.. pppss.yYy.`,
  );
  const box = sketch(`
    ......a...... ......a...... .....pRr..... ...ppRRRrr... .ppRRRRRRRrr. pRRbbbbbbbRrr ..eddddddcc..
    ..edd000dcc.. ..edd000dcc.. ..eddd0ddcc.. ..edd000dcc.. ..eddddddcc.. ..ccccccbbb..`);
  return {
    ...numbered('oddity-garden', [0, 1, 2].map(ivyCurtain)),
    ...figures({
      ...pots,
      ...numbered(
        'oddity-treetop',
        ['0', 'y', 'Y'].map((ink) => recoloured(box, '0', ink)),
      ),
    }),
  };
}

const SIGN = sketch(`
  .......cb....... eeeeeeeeeeeeeeed edddddddddddddcc edadadaadadaaadc edaaadaadaddaddc eddddddddddddddc
  eddaadadaadaaddc eddaadadaddadddc dccccccccccccccb .......cb....... .......cb....... .......cb.......
  .......cb....... ......GcbG......`);

const SIGNPOST = sketch(`
  ......cb.... ..eeeeeeeeed .edwddddddcc edwwwwwwwddc .cdwdddddddc ..cccccccccb ......cb.... ......cb....
  ......cb.... ......cb.... .....GcbG...`);

/** What stands on the pages of the garden. */
export function fixtures(): Sheet {
  return {
    ...arches(),
    ...oddities(),
    ...figures({ ...lamps(LANTERN), sign: SIGN, signpost: SIGNPOST }),
    stone: figure(cutOut(sketch('.ww44. w44443 .3333.'))),
  };
}

const HANGING_LAMP = sketch(`
  ..ddddddd ..a....cb .232...cb 23332..cb yYwYy..cb yYwYy..cb OyYyO..cb .212...cb ${'.......cb '.repeat(21)}`);

/** What stands on a page of islands, and joins them. */
export function islandFixtures(): Sheet {
  const doors = drawDoor();
  const [closed, open] = [doors['door-closed'], doors['door-open']] as [Picture, Picture];
  return {
    ...lamps(cutOut(HANGING_LAMP)),
    'door-locked': closed.map((colour) => colour && mix(colour, P.slate0, 0.5)),
    'door-solved': recoloured(open, 'wYyO', 'KuTt'),
    plank: sketch('#####  #eed# #dcc# #####'),
    rope: sketch('... .e. .a.'),
    ...strip(
      ['glint-1', 'glint-2', 'glint-3'],
      `
      ......... ......... ....Y....
      ......... ....Y.... ....Y....
      ......... ....w.... ...YwY...
      ....Y.... ...YwY... ..YwwwY..
      ...YwY... .YwwwwwY. YYwwwwwYY
      ....Y.... ...YwY... ..YwwwY..
      ......... ....w.... ...YwY...
      ......... ....Y.... ....Y....
      ......... ......... ....Y....`,
    ),
  };
}
