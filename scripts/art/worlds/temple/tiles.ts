import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { mix } from '../colour.ts';
import { decor, hanging, ladder } from '../fittings.ts';
import { type Masonry, masonryTiles } from '../masonry.ts';

/** Greyer and paler than any timber, so that crates and bridges stand apart from it. */
const SANDSTONE: Masonry = {
  ramp: [
    P.slate1,
    ...[0.42, 0.56, 0.67, 0.82].map((light) => mix(P.slate1, mix(P.wood4, P.white, 0.4), light)),
    P.white,
  ],
  body: `
    44444444444443214444
    33333333333333214333
    33333333333333214333
    33333333333333213333
    33333333333333213333
    33333333333333213323
    33333333333333213333
    33333333333332213333
    22222222222222212222
    11111111111111111111
    44432144444444444444
    33332143333333333333
    33332143333333333333
    33332133333333333333
    32332133333333333333
    33332133333333333333
    33332133333333332333
    33322133333333333333
    22222122222222222222
    11111111111111111111`,
  mark: [
    `
    222222222
    244444442
    242222.42
    242442222
    2422.4444`,
    9,
    12,
  ],
  surfaces: [
    `
    ####################
    iiiiiihiiiiiiiihiiii
    hhihhhhhhihhhhhhhihh
    ghhgg4ghhhg44gghhhgg
    4gg44444gg444444gg44
    21111421111421111421
    21441421441421441421
    11421111421111421111
    44444444444444444444
    11111111111111111111`,
    `
    ####################
    iiihiiiiiiihiiiiiiii
    hhhhhihhhhhhhhihhhhh
    gg44ghhgg4gghhhhg4gg
    44444gg44444ghhg4444
    211114211114fgg11421
    2144142144142hg41421
    1142111142111g421111
    44444444444444444444
    11111111111111111111`,
  ],
  underside: `
    22222222222222222222
    12221122211222112221
    ####################`,
  undercut: [3, 3, 1, 1],
};

/** Bamboo, lashed with creeper. */
const RUNG = `
  #me#........#me#
  #hg##########hg#
  #ihgmmmmmmmmgih#
  #hgbeeeeeeeebhg#
  #me##########me#
  #me#........#me#
  #me#........#me#
  #dc#........#dc#
  #me#........#me#
  #me#........#me#`;

const RAIL_ENDS = `
  .##..........##.
  #dc#........#dc#
  #me#........#me#
  #me#........#me#`;

const DECOR: readonly string[] = [
  // A fern
  `
  ..hh.....hh..
  .h.gh...hg.h.
  ....gh.hg....
  .hhg.ghg.ghh.
  h...ggggg...h`,
  // A broken pot
  `
  .s.ss.k...
  .ssskkb...
  sbsbkbkb..
  ssskkkbb..
  .skkkbb.sk`,
  // An orchid
  `
  ..z.z....
  ..z5z..z.
  ...g..z5z
  h..g...g.
  .hggh.hg.`,
  // Broad leaves
  `
  .hh...hhg..
  hhgg.hhgg..
  .ggg.hgg.hg
  ...gfg..gg.`,
];

const HANGING: readonly string[] = [
  // Creepers
  `
  ghg.gg.ghg
  .g..hg..g.
  hg...g..gh
  .gh..h..g.
  .g......h.
  hg........
  .g........
  .gh.......
  .h........`,
  // A creeper in flower
  `
  gghggghg
  .hg..g..
  ..g..gh.
  ..gh.z..
  .hg..y..
  ..z.....
  .zyz....
  ..y.....`,
];

export function templeTiles(): Sheet {
  return { ...masonryTiles(SANDSTONE), ...ladder(RUNG, RAIL_ENDS), ...decor(DECOR), ...hanging(HANGING) };
}
