import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { decor, hanging, ladder, typed } from '../fittings.ts';
import { groundTiles, type Material } from '../ground.ts';

const ASHLAR = `
  34444444443333333321
  43333333333333333321
  43333333333333223321
  33333333333333333321
  33332333333333333321
  33333333333333333221
  22222222222222222221
  11111111111111111111
  33333332134444444333
  33333332143333333333
  33333332133333333333
  33233332133333323333
  22222222122222222222
  11111111111111111111
  34444444333332134441
  43333333333332143321
  33333333333332133321
  33333332233332133321
  22222222222222122221
  11111111111111111111`;

const WORN_ASHLAR = `
  34444333213444443321
  43333333214333333321
  43333333214333313321
  33323333213333123321
  33333333213333233321
  33333332213333333221
  22222222212222222221
  11111111111111111111
  33333332134443143333
  33333332143331333333
  33333332133333233333
  33333322133333333333
  22222222122222222222
  11111111111111111111
  34444213444444333321
  43333214333333333321
  33333213333333333321
  33333213333332333321
  22222212222222222221
  11111111111111111111`;

/** A slab with a row of little battlements cut along its lower edge. */
const COPING = `
  ####################
  55555555555555555543
  44444444444444444432
  44444444444444444432
  33444443333344444332
  11344431111134443211
  22333321222233332122
  22111111222211111122`;

/** A course of corbels. */
const UNDERSIDE = `
  22222222222222222221
  23333222222333322221
  12332111111233211111
  01221000000122100000
  ####################`;

const RUNG = `
  #el#........#el#
  #el##########el#
  #mlkeeeeeeeekml#
  #lkbllllllllblk#
  #ek##########ek#
  #el#........#el#
  #el#........#el#
  #el#........#el#
  #el#........#el#
  #el#........#el#`;

const RAIL_ENDS = `
  .##..........##.
  #me#........#me#
  #lk#........#lk#
  #el#........#el#`;

const DECOR: readonly string[] = [
  // Moss
  `
  ...hhg......
  .ghhggg..hg.
  gggggfggggff`,
  // Fallen masonry
  `
  .33332......
  .32221......
  .32221..332.
  .11111..221.`,
  // A pot of flowers
  `
  ..z..y..
  .yhgzhg.
  .ghhggg.
  .cddccb.
  ..cccb..
  ..cbbb..`,
  // A weed in flower
  `
  ..p.......
  .pop...p..
  ..g...pop.
  h.g.h..g..
  ghghg.hg.h`,
];

const HANGING: readonly string[] = [
  // A pennant
  `
  cddddddddc
  .11111111.
  .onnnnnn1.
  .onnppnn1.
  .onpnnpn1.
  .onnppnn1.
  .onnnnnn1.
  .onn11nn1.
  .on1..nn1.
  .n1....n1.`,
  // A slack chain
  `
  32..........32
  3.2........3.2
  .32........32.
  ..3.2....3.2..
  ...32.33.32...
  .....3..2.....
  ......22......`,
];

function stone(body: string): Material {
  return {
    body: typed(body),
    surface: typed(COPING),
    underside: typed(UNDERSIDE),
    ramps: [[P.slate1, P.slate2, P.slate3, P.slate4]],
    undercut: [2, 1],
  };
}

export function castleTiles(): Sheet {
  return {
    ...groundTiles([stone(ASHLAR), stone(WORN_ASHLAR)]),
    ...ladder(RUNG, RAIL_ENDS),
    ...decor(DECOR),
    ...hanging(HANGING),
  };
}
