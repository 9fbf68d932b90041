import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { mix } from '../colour.ts';
import { decor, hanging, ladder } from '../fittings.ts';
import { type Masonry, masonryTiles } from '../masonry.ts';

/** A cornice, inlaid with a band of night sky. */
const CORNICE = `
  ####################
  55555555555555555555
  55555555555555555555
  22222222222222222222
  0000m000000000m00000
  000mmm000z000mmm000z
  0000m000000000m00000
  44444444444444444444
  22222222222222222222`;

const MARBLE: Masonry = {
  ramp: [
    mix(P.violet1, P.slate1, 0.5),
    mix(P.slate3, P.slate4, 0.35),
    P.slate4,
    mix(P.slate4, P.white, 0.35),
    mix(P.slate4, P.white, 0.65),
    P.white,
  ],
  body: `
    44444444444444324444
    33333333333333324333
    33333323333333324333
    33333233333333324333
    33322333333333324333
    33233333333333324333
    33333333333333324333
    33333333333333324333
    33333333333333323333
    22222222222222222222
    44443244444444444444
    33333243333333333333
    33333243333333333333
    33333243333333333333
    33333243333333333333
    33333243333333333333
    33333243333333333333
    33333243333333333333
    33333233333333333333
    22222222222222222222`,
  mark: [
    `
    ......42
    ....422.
    ..422.2.
    .42....2
    42......`,
    9,
    12,
  ],
  surfaces: [CORNICE, CORNICE],
  underside: `
    22222222222222222222
    34431344313443134431
    13310133101331013310
    ####################`,
  undercut: [4, 2, 1],
};

/** Gilt: a pale one would be lost against the marble. */
const RUNG = `
  #ml#........#ml#
  #ml##########ml#
  #5ylmmmmmmmml5y#
  #yykllllllllkyy#
  #lk##########lk#
  #ml#........#ml#
  #ml#........#ml#
  #ml#........#ml#
  #ml#........#ml#
  #ml#........#ml#`;

const RAIL_ENDS = `
  .##..........##.
  #zy#........#zy#
  #lk#........#lk#
  #ml#........#ml#`;

const DECOR: readonly string[] = [
  // The stump of a column
  `
  ..44.....
  ..4342...
  ..43432..
  ..43432..
  .4444332.`,
  // Moonflowers
  `
  ..p.......
  .p5p...p..
  ..t...p5p.
  u.t.u..t..
  tutut.ut.u`,
  // Books
  `
  ..nooooo..
  ..n4444...
  .yyyyyyy1.
  ..444441..
  .11111111.`,
  // A wisp of cloud
  `
  ....443......
  ..444433.43..
  .34333333332.`,
];

const HANGING: readonly string[] = [
  // A paper moon
  `
  ...2..
  ...2..
  ...2..
  ..443.
  .44...
  .43...
  .443.3
  ..333.`,
  // Wisteria
  `
  tuttuttutt
  .zy.t.zy..
  .yy.y.yy..
  .y..z.yz..
  .z..y..y..
  .......y..`,
];

export function observatoryTiles(): Sheet {
  return { ...masonryTiles(MARBLE), ...ladder(RUNG, RAIL_ENDS), ...decor(DECOR), ...hanging(HANGING) };
}
