import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { mix } from '../colour.ts';
import { decor, hanging, ladder } from '../fittings.ts';
import { type Masonry, masonryTiles } from '../masonry.ts';

/** A girder with a brass edge. */
const TREAD = `
  ####################
  eeeeeeeeeeeeeeeeeeee
  dddddddddddddddddddd
  00000000000000000000
  44444444444444444444
  33533335333353333533
  33313333133331333313
  22222222222222222222
  00000000000000000000`;

/** Neutral grey, well away from the belts' blue. Plates overlap the cells, so that none reads as a block. */
const IRON: Masonry = {
  ramp: [0.06, 0.2, 0.32, 0.41, 0.55, 0.78].map((light) => mix(P.ink, mix(P.white, P.blue4, 0.45), light)),
  body: `
    33333333320433333333
    33333333320433333333
    33333353320435333333
    33333331320433133333
    33333333320433333333
    33333333320433333333
    33333333320433333333
    33333333320433333333
    33333333320433333333
    33333333320433333333
    33333333320433333333
    33333353320435333333
    33333331320433133333
    33333333320433333333
    22222222220322222222
    00000000000000000000
    44444444430444444444
    33333333320433333333
    33333333320433333333
    33333333320433333333`,
  mark: [
    `
    ...4.
    ..4..
    .4..4
    4..4.`,
    15,
    6,
  ],
  surfaces: [TREAD, TREAD],
  underside: `
    22222222222222222222
    11111111111111111111
    ####################`,
  undercut: [1],
};

/** Copper pipe, with a collar at each rung. */
const RUNG = `
  #sk#........#sk#
  #el##########el#
  #mlkeeeeeeeekml#
  #elbsssssssskel#
  #kb##########kb#
  #sk#........#sk#
  #sk#........#sk#
  #sk#........#sk#
  #sk#........#sk#
  #sk#........#sk#`;

const RAIL_ENDS = `
  .##..........##.
  #es#........#es#
  #kb#........#kb#
  #sk#........#sk#`;

const DECOR: readonly string[] = [
  // A cog, half sunk in the floor
  `
  ....cc....
  .cc.dc.cb.
  .cdddcccb.
  ..dcbbcb..
  cdcb..bccb`,
  // A bend of pipe
  `
  ..sssssk...
  .skkkkkkb..
  .sk....kb..
  dccb..dccb.`,
  // Loose nuts
  `
  .332.......
  33.22..332.
  .221...221.`,
  // A mouse
  `
  ......3....
  ...33343...
  s.3333313..
  .s2222222s.`,
];

const HANGING: readonly string[] = [
  // A work lamp
  `
  ...2...
  ...2...
  ...2...
  ..332..
  .33221.
  3322211
  ..eme..`,
  // A dripping pipe
  `
  dccb....dccb
  .sk......kb.
  .skssssskkb.
  ..kkkkkbbb..
  ............
  .....3......`,
];

export function clockworksTiles(): Sheet {
  return { ...masonryTiles(IRON), ...ladder(RUNG, RAIL_ENDS), ...decor(DECOR), ...hanging(HANGING) };
}
