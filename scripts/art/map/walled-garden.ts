import { PALETTE as P } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { sketch } from '../sprites/drawing.ts';
import { dice, patches } from '../worlds/chance.ts';
import { mix, rampOf, toneOf } from '../worlds/colour.ts';
import { greatTree } from '../worlds/garden/great-tree.ts';
import { reliefOf } from '../worlds/garden/wall-and-earth.ts';
import { domes } from '../worlds/glasshouse/ironwork.ts';
import { bands, Canvas, type Point, wash } from '../worlds/paint.ts';
import { blossom, foliage, sweepOf, wood } from '../worlds/plants.ts';
import { cloud, litBy, stars } from '../worlds/scenery.ts';
import { PETALS } from '../worlds/treetop/canopy.ts';
import {
  bed,
  blooms,
  bramble,
  bush,
  DARK_LEAF,
  EVERY_HUE,
  type Hue,
  LEAF,
  oneOf,
  plant,
  pond,
  reeds,
  STONE,
  stampOn,
} from './planting.ts';
import { type Plot, shadow } from './plot.ts';

const [WALL_TOP, WALL_FOOT] = [70, 102];
const GRASS = rampOf(mix(P.green1, P.green2, 0.35), mix(P.green2, P.green3, 0.45), 5);
const GRAVEL = rampOf(mix(P.wood3, P.slate3, 0.25), mix(P.wood4, P.white, 0.45), 4);
const BARK = litBy(P.wood4, P.wood1, 0.3);

const FAR_TREE = greatTree([316, 80], 58);

const BIRD_BATH = sketch(`
  .#############. #w4KKkkkkkKK43# #4w44444444432# .#44333333322#. ..###43322###.. .....#432#.....
  .....#w32#..... .....#432#..... .....#432#..... ....#w4322#.... ...#w443322#... ...#########...`);
const BEEHIVE = sketch(`
  ....#####.... ..##eYeed##.. .#edddddccc#. .#eYeeeeddc#. #ddddddccccb# #eYeeeeeeddc# #ddddddccccb#
  #eYee###eddc# #dddd#a#cccb# ############# .#c#.....#b#. .###.....###.`);
const BARROW = sketch(`
  ......hG.Gh.......... ...#GhGgGGgG###...... .###############..... .#pRRRRRRRRRRr#####d#
  ..#RRRRRRRRRr#dddd##. .##rrrrrrrrrq####.... #43###########....... #3#2#.....#c#........
  #322#.....#b#........ .###......###........`);

/** The garden inside its wall, with the glasshouse at the back and the great tree beyond. */
export function walledGarden(plot: Plot): Picture {
  const { canvas } = plot;
  lawn(canvas);
  wall(plot);
  paths(plot);
  glasshouseDoor(plot);
  pond(
    plot,
    [222, 214],
    [60, 22],
    [
      [196, 209],
      [180, 218],
      [252, 207],
      [264, 217],
    ],
  );
  plot.stand(212, () => reeds(canvas, [166, 212]));
  plot.stand(204, () => reeds(canvas, [268, 204]));
  bed(
    plot,
    [321, 276],
    [23, 17],
    [
      ['daisy', 'violet'],
      ['daisy', 'blue'],
      ['daisy', 'blue'],
    ],
  );
  plot.stand(278, () => stampOn(canvas, BIRD_BATH, [321, 270]));
  bed(
    plot,
    [110, 174],
    [20, 17],
    [
      ['sunflower', 'red'],
      ['tulip', 'pink'],
      ['daisy', 'blue'],
    ],
  );
  bed(plot, [60, 298], [30, 11], [['lettuce', 'red']]);
  bed(
    plot,
    [180, 294],
    [26, 10],
    [
      ['tulip', 'red'],
      ['tulip', 'yellow'],
      ['tulip', 'pink'],
    ],
  );
  bed(
    plot,
    [204, 134],
    [20, 8],
    [
      ['lupin', 'pink'],
      ['daisy', 'yellow'],
    ],
  );
  for (const [picture, at] of [
    [BEEHIVE, [384, 312]],
    [BEEHIVE, [386, 232]],
    [BARROW, [104, 250]],
  ] as const) {
    plot.reserve([at[0], at[1] - 4], 10);
    shadow(canvas, at, 10);
    plot.stand(at[1], () => stampOn(canvas, picture, at));
  }
  fruitTree(plot, [22, 146], 20, 'red');
  fruitTree(plot, [378, 136], 21, 'pink');
  fruitTree(plot, [304, 140], 14, 'yellow');
  for (const foot of [380, 393, 406]) {
    for (let x = foot % 11; x < 410; x += 15) {
      plot.stand(foot, () => bush(plot, [x - 6, foot + (x % 4)], 12, x % 4 === 0 ? 'white' : undefined, DARK_LEAF));
    }
  }
  plot.scatter(3, 260, [110, 362], 8, (at, pick) =>
    bush(plot, [at[0], at[1] + 4], 7 + (pick % 4), oneOf([...EVERY_HUE, undefined], pick)),
  );
  plot.scatter(4, 150, [110, 362], 3, (at) => bramble(plot, at, 11));
  plot.scatter(5, 520, [108, 362], 3, (at, pick) =>
    plant(
      plot,
      [at[0], at[1] + 2],
      oneOf(['tuft', 'daisy', 'tuft', 'tulip', 'tuft', 'daisy', 'tuft'] as const, pick),
      oneOf(EVERY_HUE, Math.floor(at[0] / 60 + at[1] / 50)),
    ),
  );
  return plot.finish(sky(plot));
}

/** It is laid over the tree beyond the wall when the story has ended. */
export function farBlossom(): Picture {
  const canvas = new Canvas();
  for (const tip of FAR_TREE.tips) blossom(canvas, tip, 6, PETALS);
  return canvas;
}

function sky({ isAwake }: Plot): Canvas {
  const canvas = new Canvas();
  const distant = isAwake ? mix(P.slate3, P.green1, 0.35) : mix(P.blue0, P.ink, 0.45);
  canvas.fill(
    bands(
      0,
      76,
      isAwake
        ? [P.blue2, P.blue3, mix(P.violet3, P.skin1, 0.6), P.gold3]
        : [P.ink, P.blue0, mix(P.blue0, P.blue1, 0.6)],
      10,
    ),
  );
  if (isAwake)
    for (const at of [
      [196, 46],
      [30, 52],
    ] as const)
      cloud(canvas, at, 70, 13, litBy(P.white, mix(P.skin1, P.white, 0.5), 0.1));
  else stars(canvas, 2, 110, 64);
  canvas.glow(326, 46, 40, isAwake ? P.white : P.blue3, 0.4);
  canvas.disc(326, 46, 15, isAwake ? mix(P.gold3, P.white, 0.5) : mix(P.blue4, P.slate4, 0.4));
  wood(canvas, FAR_TREE.knots, litBy(P.slate3, isAwake ? mix(P.wood1, P.slate3, 0.35) : P.ink, 0.1));
  for (let x = 0; x < 410; x += 13) canvas.disc(x, 73 + 3 * Math.sin(x), 11, distant);
  return canvas;
}

function lawn(canvas: Canvas): void {
  const [broad, fine, roll] = [patches(1, 34), patches(2, 2), dice(3)];
  canvas.rect(0, WALL_FOOT, 400, 300, (x, y) =>
    toneOf(GRASS, 0.6 + broad(x, y * 1.6) * 2.6 + (fine(x * 2, y) - 0.5) * 0.6),
  );
  for (let blade = 0; blade < 1500; blade++) {
    canvas.rect(roll(0, 400), roll(WALL_FOOT, 400), 1, 2, wash(blade % 2 ? P.green3 : P.green1, 0.4));
  }
}

function wall(plot: Plot): void {
  const { canvas } = plot;
  const roll = dice(6);
  for (let top = WALL_TOP + 4, row = 0; top < WALL_FOOT; top += 7, row++) {
    for (let left = -6 * (row % 2), width = 0; left < 400; left += width) {
      width = Math.floor(roll(10, 18));
      const tone = Math.floor(roll(2, 4));
      canvas.rect(left, top, width, 7, (x, y) => toneOf(STONE, tone + (reliefOf(x - left, y - top, width, 7) ?? -3)));
    }
  }
  canvas.rect(0, WALL_TOP, 400, 5, (x, y) =>
    toneOf(STONE, y === WALL_TOP + 4 ? 0 : x % 19 === 0 ? 3 : y === WALL_TOP ? 5 : 4),
  );
  canvas.rect(0, WALL_FOOT, 400, 4, wash(P.green0, 0.5));
  for (const [index, x] of [6, 22, 168, 220, 232, 312, 326, 372, 392].entries()) {
    for (const [dx, y, radius] of [
      [0, 75, 9],
      [index % 2 ? 5 : -4, 84, 6],
    ] as const) {
      foliage(canvas, [x + dx, y], radius, DARK_LEAF, 5);
      if (plot.isAwake && index % 3 !== 1) blooms(canvas, [x + dx, y], radius, index < 4 ? 'red' : 'violet');
    }
  }
}

function paths(plot: Plot): void {
  const [grit, moss] = [patches(7, 1.5), patches(8, 7)];
  plot.coatWays(8, mix(P.green1, P.green2, 0.15));
  plot.coatWays(7, toneOf(GRAVEL, 0));
  plot.coatWays(
    6,
    (x, y) =>
      !plot.isAwake && moss(x, y) + grit(x, y) * 0.3 > 0.86 ? toneOf(GRASS, 1) : toneOf(GRAVEL, 0.9 + grit(x, y) * 2),
    1,
  );
}

function glasshouseDoor(plot: Plot): void {
  const { canvas, isAwake } = plot;
  const [x] = plot.at('on');
  const glass = isAwake ? [P.blue4, P.blue3, P.teal1, P.green1] : [P.slate3, P.teal0, P.green0];
  domes(canvas, [x, WALL_FOOT], 31, bands(36, WALL_FOOT, glass, 7), P.white);
  canvas.rect(x - 70, WALL_FOOT - 3, 140, 4, (px, y) => toneOf(STONE, y === WALL_FOOT ? 1 : px % 9 ? 4 : 2));
  for (const [radius, colour] of [
    [11, P.white],
    [9, P.ink],
    [8, isAwake ? P.gold3 : P.slate1],
  ] as const) {
    canvas.disc(x, WALL_FOOT - 15, radius, colour);
    canvas.rect(x - radius, WALL_FOOT - 15, radius * 2, 16, colour);
  }
  canvas.rect(x - 12, WALL_FOOT, 24, 3, toneOf(STONE, 5));
}

function fruitTree(plot: Plot, [x, foot]: Point, size: number, hue: Hue): void {
  const { canvas } = plot;
  shadow(canvas, [x, foot], size);
  plot.reserve([x, foot - size * 0.6], size);
  plot.stand(foot, () => {
    wood(
      canvas,
      sweepOf(
        [
          [x, foot - 2],
          [x + 3, foot - size * 0.6],
          [x - 1, foot - size * 1.2],
        ],
        size / 5,
        size / 8,
      ),
      BARK,
      P.ink,
    );
    for (const [across, up] of [
      [0, 2],
      [-0.55, 1.4],
      [0.55, 1.45],
      [0, 1.35],
    ] as const) {
      const clump: Point = [x + across * size, foot - up * size];
      foliage(canvas, clump, size * 0.62, LEAF, 5);
      if (plot.isAwake) blooms(canvas, clump, size * 0.55, hue);
    }
  });
}
