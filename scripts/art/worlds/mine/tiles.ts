import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { decor, hanging, ladder, typed } from '../fittings.ts';
import { groundTiles, type Material } from '../ground.ts';

const PLANK = `
  ####################
  eeeeeeeeeeeeeeeeeedb
  ddddddddddddddddddca
  ddbddcccccddddddbdca
  ccccccccccccccccccba
  aaaaaaaaaaaaaaaaaaaa
  00000000000000000000`;

const STRAPPED_PLANK = `
  ####################
  eeeeeeee443deeeeeedb
  dddddddd312cdddcddca
  ddbdccdd332cddddbdca
  cccccccc221bccccccba
  aaaaaaaa221aaaaaaaaa
  00000000000000000000`;

const UNDERSIDE = `
  .1......11.......1..
  11111011111110111111
  ####################`;

const CRYSTAL_ROCK = `
  22222210333222221032
  22222221032222221032
  22122221022222211022
  12211111012221110011
  01110000001110000000
  00003333320003333330
  33332222221032222223
  22222222221022222222
  22221033322101222222
  2221032vu22210122222
  2110322uut2221011222
  110322222t22u2100111
  10012222222221103300
  00301122222111032033
  10320011111100322101
  10222300000033222101
  10122222110332221101
  00011111103222111000
  33300000032222000103
  22233310332222221032`;

const COPPER_ROCK = `
  22222210333222221032
  22222103222222221032
  222211032222sc221022
  12211002222222211011
  01110001222211110000
  00003330111110003330
  33332222000003332223
  22222222210332222222
  22222222103222222222
  22221222103222222222
  222221110322dc222222
  11111100022cb2222111
  1100003301222222c100
  00333322201122211033
  10322222220011110321
  10222222222100003221
  10122122221103330111
  00011111110032222000
  33300000003322222103
  22233310332222221032`;

const RUNG = `
  #43#........#43#
  #43##########43#
  #53244444444253#
  #32133333333132#
  #43##########43#
  #43#........#43#
  #43#........#43#
  #43#........#43#
  #43#........#43#
  #43#........#43#`;

const RAIL_ENDS = `
  .##..........##.
  #54#........#54#
  #43#........#43#
  #43#........#43#`;

const DECOR: readonly string[] = [
  // Pale mushrooms
  `
  .uvvu......
  uvuuuu.....
  tuuttt..vu.
  ..43...uuut
  ..43....3..
  ..33....3..`,
  // Spoil
  `
  ...ccb.......
  ..cdccb......
  .bccccba..cb.
  .bbccbba.cccb
  abbbbbaaabbba`,
  // Blue mushrooms
  `
  ......opo..
  .....opoon.
  .oo..nnnnn.
  oonn...3...
  .3.....3...
  .3..t.t3t..`,
  // Moss
  `
  ...uut......
  .tuuttt..ut.
  tuttttttuttt`,
];

const HANGING: readonly string[] = [
  // A chain and hook
  `
  .232.
  ..3..
  .3.2.
  .3.2.
  ..3..
  ..2..
  .3.2.
  .3.2.
  ..3..
  ..32.
  ...32
  3..32
  .332.`,
  // Glowing moss
  `
  tttutt.ttutt
  .tut.t..tut.
  .tu..t...u..
  ..t..u...t..
  ..t......t..
  ..u......v..
  ..t.........
  ..v.........`,
];

function rock(body: string, surface: string): Material {
  return {
    body: typed(body),
    surface: typed(surface),
    underside: typed(UNDERSIDE),
    ramps: [
      [P.slate0, P.slate1, P.slate2, P.slate3],
      [P.wood1, P.wood2, P.wood3, P.wood4],
    ],
    undercut: [4, 3, 2, 1],
  };
}

export function mineTiles(): Sheet {
  const variants = [rock(COPPER_ROCK, PLANK), rock(CRYSTAL_ROCK, STRAPPED_PLANK)];
  return { ...groundTiles(variants), ...ladder(RUNG, RAIL_ENDS), ...decor(DECOR), ...hanging(HANGING) };
}
