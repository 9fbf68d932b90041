import { PALETTE as P } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { patches } from '../worlds/chance.ts';
import { mix, rampOf, toneOf } from '../worlds/colour.ts';
import { reliefOf } from '../worlds/garden/wall-and-earth.ts';
import { bands, Canvas, type Point, toward, wash } from '../worlds/paint.ts';
import { flower, foliage, fronds, leaf, pot, type Ramp, sweepOf, vine, wood } from '../worlds/plants.ts';
import { cloud, litBy, stars } from '../worlds/scenery.ts';
import {
  BRICK,
  bed,
  blooms,
  bramble,
  bush,
  DARK_LEAF,
  EVERY_HUE,
  LEAF,
  oneOf,
  plant,
  pond,
  STONE,
} from './planting.ts';
import { type Plot, shadow } from './plot.ts';

const [SILL, FLOOR] = [88, 102];
const BAY_PX = 64;
const MOSS = rampOf(mix(P.green0, P.teal0, 0.3), mix(P.green1, P.teal1, 0.3), 4);
const JUNGLE: Ramp = [
  P.ink,
  P.green0,
  P.teal0,
  mix(P.green1, P.teal1, 0.5),
  mix(P.teal1, P.green2, 0.5),
  mix(P.teal2, P.green3, 0.5),
];
const WITHERED: Ramp = [P.ink, P.wood0, P.wood1, P.wood2, P.wood3];
const CLAY = litBy(P.skin1, mix(P.red2, P.wood3, 0.6), 0.3);

/** Tiled walks among ferns and palms, under a wall of glass. */
export function glasshouse(plot: Plot): Picture {
  const { canvas } = plot;
  const [broad, fine] = [patches(1, 20), patches(2, 2)];
  canvas.rect(0, FLOOR, 400, 300, (x, y) => toneOf(MOSS, broad(x, y * 1.5) * 2.4 + fine(x, y) * 0.9));
  glassWall(plot);
  tiledWalks(plot);
  pond(
    plot,
    [286, 174],
    [38, 13],
    [
      [300, 177],
      [264, 172],
      [310, 171],
    ],
  );
  bed(
    plot,
    [96, 306],
    [30, 9],
    [
      ['tulip', 'pink'],
      ['daisy', 'white'],
      ['tulip', 'violet'],
    ],
    STONE,
  );
  bed(
    plot,
    [196, 306],
    [30, 9],
    [
      ['lupin', 'blue'],
      ['tulip', 'red'],
      ['daisy', 'yellow'],
    ],
    STONE,
  );
  bed(
    plot,
    [160, 166],
    [34, 10],
    [
      ['sunflower', 'red'],
      ['lupin', 'red'],
      ['daisy', 'blue'],
    ],
    STONE,
  );
  // The secret's pot stands at the end of this row.
  for (const [index, at] of (
    [
      [184, 232],
      [198, 236],
      [212, 240],
      [238, 240],
    ] as const
  ).entries()) {
    plot.reserve(at, 7);
    plot.stand(at[1], () => potted(plot, at, index));
  }
  palm(plot, [14, 276], [24, 226], 30);
  palm(plot, [388, 196], [380, 158], 26);
  palm(plot, [128, 124], [134, 72], 28);
  palm(plot, [246, 122], [252, 66], 30);
  palm(plot, [142, 256], [136, 236], 20);
  plot.stand(146, () => bush(plot, [34, 146], 12, undefined, DARK_LEAF));
  for (const foot of [384, 398, 412]) {
    for (let x = foot % 17; x < 410; x += 30)
      plot.stand(foot, () => fronds(canvas, [x, foot], 22, foot === 398 ? JUNGLE : DARK_LEAF));
  }
  plot.scatter(3, 300, [112, 362], 8, ([x, y], pick) => {
    if (pick % 4 < 2)
      bush(plot, [x, y + 4], 9 + (pick % 3), oneOf(['pink', 'red', 'yellow', 'blue', 'violet'] as const, pick), JUNGLE);
    else if (pick % 4 === 2) fronds(canvas, [x, y + 4], 14, plot.isAwake ? LEAF : WITHERED);
    else broadLeaves(plot, [x, y + 4], pick);
  });
  plot.scatter(4, 60, [112, 362], 3, (at) => bramble(plot, at, 10));
  plot.scatter(5, 260, [110, 362], 3, ([x, y], pick) =>
    pick % 11 === 0
      ? potted(plot, [x, y + 3], pick / 11)
      : plant(
          plot,
          [x, y + 2],
          oneOf(['tuft', 'daisy', 'toadstool', 'tuft', 'lupin'] as const, pick),
          oneOf(EVERY_HUE, pick),
        ),
  );
  return plot.finish(outside(plot.isAwake));
}

function outside(isAwake: boolean): Canvas {
  const canvas = new Canvas();
  const colours = isAwake
    ? [mix(P.slate3, P.violet2, 0.3), mix(P.violet3, P.red3, 0.5), P.skin1, P.gold3]
    : [P.ink, P.blue0, mix(P.blue0, P.violet1, 0.5)];
  canvas.fill(bands(6, SILL, colours, 12));
  if (isAwake) {
    canvas.glow(192, 72, 60, P.white, 0.55);
    canvas.disc(192, 72, 13, P.white);
    for (const x of [50, 320]) cloud(canvas, [x, 56], 80, 14, litBy(P.gold3, mix(P.skin1, P.violet3, 0.4), 0.2));
  } else stars(canvas, 4, 120, 76);
  for (let x = 0; x < 410; x += 11)
    canvas.disc(x, 88 + 3 * Math.sin(x), 10, isAwake ? mix(P.slate3, P.skin0, 0.5) : P.slate0);
  return canvas;
}

function glassWall(plot: Plot): void {
  const { canvas, isAwake } = plot;
  const [iron, shade] = [mix(P.white, P.teal2, 0.2), mix(P.teal0, P.slate3, 0.5)];
  for (let middle = -32; middle < 440; middle += BAY_PX) {
    for (const [colour, down] of [
      [shade, 1],
      [iron, 0],
    ] as const) {
      const hub: Point = [middle + down, 56 + down];
      for (const [radius, width] of [
        [32, 2],
        [12, 1],
      ] as const)
        canvas.ring(...hub, radius, width, (_, y) => (y < hub[1] ? colour : undefined));
      for (let spoke = 1; spoke < 6; spoke++)
        canvas.line(toward(hub, (-spoke * Math.PI) / 6, 12), toward(hub, (-spoke * Math.PI) / 6, 31), colour);
      for (const across of [-12, 11]) canvas.rect(hub[0] + across, 56, 1, SILL - 56, colour);
      for (const y of [22, 56, 72]) canvas.rect(middle - 32, y + down, BAY_PX, 1, colour);
      canvas.rect(hub[0] + 30, 0, 3, SILL, colour);
    }
  }
  canvas.rect(0, SILL, 400, FLOOR - SILL, (x, y) => {
    const row = Math.floor((y - SILL) / 5);
    return toneOf(BRICK, 3 + (reliefOf((x + row * 5) % 11, (y - SILL) % 5, 11, 5) ?? -2));
  });
  canvas.rect(0, SILL, 400, 2, toneOf(STONE, 5));
  canvas.rect(0, FLOOR, 400, 4, wash(P.ink, 0.4));

  const [door] = plot.at('on');
  for (const [radius, brush] of [
    [13, P.ink],
    [12, iron],
    [10, P.ink],
    [9, bands(72, FLOOR, isAwake ? [P.blue3, P.gold3, P.green3] : [P.slate1, P.slate2], 5)],
  ] as const) {
    canvas.disc(door, FLOOR - 18, radius, brush);
    canvas.rect(door - radius, FLOOR - 18, radius * 2, 19, brush);
  }
  for (const [index, x] of [0, 64, 320, 384].entries()) {
    vine(
      canvas,
      sweepOf(
        [
          [x, SILL],
          [x - 12, 66],
          [x + 14, 48],
          [x - 6, 22],
        ],
        1,
        1,
      ),
      isAwake ? LEAF : WITHERED,
      6,
    );
    foliage(canvas, [x + 4, 24], 13, isAwake ? LEAF : WITHERED, 5);
    if (isAwake) blooms(canvas, [x + 4, 26], 13, index % 2 ? 'violet' : 'pink');
  }
}

function tiledWalks(plot: Plot): void {
  const [cream, clay, dirt] = [mix(P.wood4, P.white, 0.55), mix(P.skin0, P.wood4, 0.35), patches(8, 6)];
  plot.coatWays(8, mix(P.ink, P.green0, 0.5), 2);
  plot.coatWays(8, toneOf(BRICK, 2), 1);
  plot.coatWays(8, toneOf(BRICK, 4));
  plot.coatWays(6, (x, y) => {
    if (!plot.isAwake && dirt(x, y) > 0.74) return toneOf(MOSS, 3);
    return (Math.floor(x / 5) + Math.floor(y / 4)) % 2 ? cream : clay;
  });
  const [x, y] = plot.at('back');
  plot.canvas.rect(0, y - 7, x - 4, 13, (px) => toneOf(STONE, px % 5 === 0 ? 2 : 4));
}

function potted(plot: Plot, [x, foot]: Point, pick: number): void {
  shadow(plot.canvas, [x, foot], 6);
  plant(plot, [x, foot - 8], oneOf(['tulip', 'daisy', 'lupin'] as const, pick), oneOf(EVERY_HUE, pick));
  pot(plot.canvas, [x, foot], 9, CLAY);
}

function broadLeaves({ canvas, isAwake }: Plot, at: Point, pick: number): void {
  const ramp = isAwake ? JUNGLE : DARK_LEAF;
  for (const lean of [0, -0.6, 0.6, -1.3, 1.3]) {
    const angle = -Math.PI / 2 + lean * (isAwake ? 1 : 1.4);
    leaf(canvas, [at[0], at[1] + 1], angle, 15, P.ink);
    leaf(canvas, at, angle, 14, toneOf(ramp, 5 - Math.abs(lean)), toneOf(ramp, 3.6 - Math.abs(lean)));
  }
  if (isAwake) flower(canvas, [at[0], at[1] - 8], pick % 2 ? P.red3 : P.gold3, pick % 2 ? P.red2 : P.gold1, P.white);
}

function palm(plot: Plot, foot: Point, crown: Point, length: number): void {
  const { canvas } = plot;
  plot.reserve([foot[0], foot[1] - 4], 8);
  plot.stand(foot[1] + 30, () => {
    const trunk = sweepOf([foot, [foot[0] - 4, (foot[1] + crown[1]) / 2], crown], 3.4, 2.2);
    wood(canvas, trunk, litBy(P.wood4, P.wood2, 0.35), P.ink);
    for (const [x, y] of trunk.filter((_, step) => step % 5 === 2)) canvas.rect(x - 2, y, 4, 1, P.wood1);
    fronds(canvas, [crown[0] + 1, crown[1] + 1], length, [P.green0], 1.5);
    fronds(canvas, crown, length, plot.isAwake ? LEAF : DARK_LEAF, 1.5);
  });
}
