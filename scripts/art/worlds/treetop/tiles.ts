import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { patches } from '../chance.ts';
import { toneOf } from '../colour.ts';
import { ladder, typed } from '../fittings.ts';
import { type Edge, paintedGround } from '../painted-ground.ts';
import { BARK, canopy, PETALS } from './canopy.ts';

const [GIRTH, GRAIN, TUFTS] = [patches(1, 17), patches(2, 2), patches(3, 2.4)];

/** Round, and greyer than any planed timber, so that crates and bridges stand apart from it. */
const bough: Edge = (along, depth, side) => {
  const thickness = Math.round((side === 'top' ? 7 : 5.4) + GIRTH(along, 0) * 1.6);
  if (depth > thickness) return depth === thickness + 1 ? P.wood0 : undefined;
  const share = (depth - 0.5) / thickness;
  const fromLight = side === 'top' || side === 'left' ? share : 1 - share;
  const grain = GRAIN(along / 4, depth * 2 + Math.floor(along / 512) * 20);
  return toneOf(BARK, 5.1 - fromLight * 3.2 - (grain < 0.26 ? 1.3 : 0));
};

/** Moss, with petals fallen on it. */
const moss: Edge = (along, depth) => {
  const reach = 1.4 + GIRTH(along, 40) * 2 + TUFTS(along, 0) * 1.8;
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
    edge: bough,
    surface: moss,
    joints: [],
    growing: GROWING.map((drawing) => typed(drawing)),
    hanging: HANGING.map((drawing) => typed(drawing)),
  });
  return { ...ground, ...ladder(RUNG, RAIL_ENDS) };
}
