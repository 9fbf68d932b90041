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
  33333321444333332143
  33333332143333332143
  33233332133333322133
  23322222123332221122
  12221111112221111111
  11114444431114444441
  44443333332143333334
  33333333332133333333
  33332144433212333333
  3332143vu33321233333
  3221433uut3332122333
  221433333t33u3211222
  21123333333332214411
  11412233333222143144
  21431122222211433212
  21333411111144333212
  21233333221443332212
  11122222214333222111
  44411111143333111214
  33344421443333332143`;

const COPPER_ROCK = `
  33333321444333332143
  33333214333333332143
  333322143333sc332133
  23322113333333322122
  12221112333322221111
  11114441222221114441
  44443333111114443334
  33333333321443333333
  33333333214333333333
  33332333214333333333
  333332221433dc333333
  22222211133cb3333222
  2211114412333333c211
  11444433312233322144
  21433333331122221432
  21333333333211114332
  21233233332214441222
  11122222221143333111
  44411111114433333214
  33344421443333332143`;

/** Pale pine, bolted: grey iron would be lost against the rock, and taken for spikes. */
const RUNG = `
  #ed#........#ed#
  #ed##########ed#
  #4bceeeeeeeec4b#
  #edbddddddddbed#
  #ed##########ed#
  #ed#........#ed#
  #ed#........#ed#
  #ed#........#ed#
  #ed#........#ed#
  #ed#........#ed#`;

const RAIL_ENDS = `
  .##..........##.
  #me#........#me#
  #ed#........#ed#
  #ed#........#ed#`;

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
      [P.slate0, P.slate1, P.slate2, P.slate3, P.slate4],
      [P.wood1, P.wood2, P.wood3, P.wood4],
    ],
    undercut: [4, 3, 2, 1],
  };
}

export function mineTiles(): Sheet {
  const variants = [rock(COPPER_ROCK, PLANK), rock(CRYSTAL_ROCK, STRAPPED_PLANK)];
  return { ...groundTiles(variants), ...ladder(RUNG, RAIL_ENDS), ...decor(DECOR), ...hanging(HANGING) };
}
