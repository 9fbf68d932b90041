import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { dice, patches } from '../chance.ts';
import { toneOf } from '../colour.ts';
import { ladder, typed } from '../fittings.ts';
import { BOARD, Canvas } from '../paint.ts';
import { type Edge, paintedGround } from '../painted-ground.ts';
import { flower, leaf } from '../plants.ts';
import { BARK, canopy, LEAVES, PETALS } from './canopy.ts';

const [GIRTH, GRAIN, TUFTS] = [patches(1, 17), patches(2, 2), patches(3, 2.4)];

/** Leaves that point out toward the top of the picture, with a flower here and there. */
const HEDGE = (() => {
  const [canvas, roll] = [new Canvas(), dice(4)];
  canvas.rect(0, 0, BOARD, 5, toneOf(LEAVES, 2));
  for (const [root, place] of [
    [6, 4],
    [9.5, 3],
  ] as const) {
    for (let x = 0; x < BOARD; x += roll(3, 6)) {
      const [angle, tone] = [-Math.PI / 2 + roll(-0.9, 0.9), place + roll(-0.4, 1)];
      leaf(canvas, [x + 1, root], angle, 7.5, toneOf(LEAVES, 1));
      leaf(canvas, [x, root], angle, 7, toneOf(LEAVES, tone), toneOf(LEAVES, tone - 1));
    }
  }
  // In the middle of half a cell, where no corner can cut it.
  for (let x = 14; x < BOARD; x += 10 * Math.floor(roll(3, 10)))
    flower(canvas, [x, 6], toneOf(PETALS, 3), toneOf(PETALS, 2), toneOf(PETALS, 0));
  return canvas;
})();

const hedge: Edge = (along, depth) => HEDGE.get((along + Math.floor(along / BOARD) * 70) % BOARD, depth);

function notch(along: number): number {
  const middle = 3 + Math.floor(TUFTS(Math.floor(along / 10) * 7, 9) * 4);
  return Math.abs((along % 10) - middle) < 2 ? 1 : 0;
}

/** Round, and greyer than any planed timber, so that crates and bridges stand apart from it. */
const bough: Edge = (along, depth, side) => {
  const thickness = Math.round(7.2 + GIRTH(along, 0) * 1.2);
  if (depth > thickness) return depth === thickness + 1 ? P.wood0 : undefined;
  const grain = GRAIN(along / 4, depth * 2 + Math.floor(along / 512) * 20);
  return moss(along, depth, side) ?? toneOf(BARK, 6.6 - (depth / thickness) * 4.6 - (grain < 0.28 ? 1.3 : 0));
};

/** Moss, with petals fallen on it. */
const moss: Edge = (along, depth) => {
  const reach = 0.9 + GIRTH(along, 40) * 1.8 + TUFTS(along, 0) * 1.6;
  if (depth > reach) return undefined;
  if (TUFTS(along * 1.2, 20 + depth * 3 + Math.floor(along / 128) * 9) > 0.88) return PETALS[3];
  return depth === 1 ? P.green3 : depth + 1 > reach ? P.green1 : P.green2;
};

/** Peeled sticks, tied with twine. */
const RUNG = `
  #me#........#me#
  #cd##########cd#
  #dcmmmmmmmmmmdc#
  #cdeeeeeeeeeecd#
  #me##########me#
  #me#........#me#
  #me#........#me#
  #me#........#ee#
  #ee#........#me#
  #me#........#me#`;

const RAIL_ENDS = `
  .##..........##.
  #mm#........#mm#
  #me#........#me#
  #me#........#me#`;

const GROWING: readonly string[] = [
  // A shoot
  `
  .....hh.
  hh..hhg.
  hhg.gg..
  .ggc....
  ...c....`,
  // A twig in flower
  `
  ..z.......
  .z5z....z.
  ..yc...z5z
  ....c.c.y.
  .hg.cc....
  ..ggc.....`,
  // Leaves
  `
  .hh.....
  hhgg.hhg
  ..gg.gg.`,
  // Buds
  `
  z.....
  yc..z.
  ..c.y.
  ..cc..
  ..c.hg`,
  // Fallen petals
  `
  ...z5.....
  z5.yzz..zy`,
];

const HANGING: readonly string[] = [
  // Blossom
  `
  .gg.c.ghg.
  hg..c..gg.
  ..zc.c....
  .z5z..cz..
  ..y...z5z.
  .......y..`,
  // Leaves
  `
  ggfggfgg.gg
  hgg.hgg..hg
  hg..hhg....
  .....h.....`,
  // A twig in bud
  `
  ..cb....
  ghc.....
  h..c.hg.
  ...ccg..
  ..y.....
  ..z.....`,
];

export function treetopTiles(): Sheet {
  const ground = paintedGround({
    fill: canopy(),
    edge: hedge,
    notch,
    surface: bough,
    joints: [],
    growing: GROWING.map((drawing) => typed(drawing)),
    hanging: HANGING.map((drawing) => typed(drawing)),
  });
  return { ...ground, ...ladder(RUNG, RAIL_ENDS) };
}
