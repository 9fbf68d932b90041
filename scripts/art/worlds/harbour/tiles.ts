import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { mix } from '../colour.ts';
import { decor, hanging, ladder } from '../fittings.ts';
import { type Masonry, masonryTiles } from '../masonry.ts';

/** Sea-worn granite under a pale kerb, with weed along its foot. No timber, which is for crates and bridges. */
const QUAY: Masonry = {
  ramp: [
    P.green0,
    ...[0.13, 0.26, 0.38, 0.56].map((light) => mix(P.slate0, mix(P.white, P.green3, 0.16), light)),
    P.white,
  ],
  body: `
    12344444444443333321
    13433333333333333332
    14333333333333333332
    14333333333333233332
    13333333333333333332
    13333233333333333332
    13333333333333333322
    12333333333333333221
    11222222222222222211
    11111111111111111111
    44433333211234444444
    33333333321343333333
    33333333321433333333
    33333333321433333333
    33233333321333333333
    33333333321333333233
    33333333221333333333
    33333332211233333333
    22222222111122222222
    11111111111111111111`,
  mark: [
    `
    ..43.
    .4321
    4321.
    .21..`,
    2,
    12,
  ],
  surfaces: [
    `
    ####################
    55555555555555555554
    45554555555554555542
    44444444444444444442
    44444444344444444432
    33333333333333333321
    00000000000000000000`,
    `
    ####################
    55555555545555555554
    45555555424555455542
    44444444424444444442
    44344444324444444432
    33333333213333333321
    00000000000000000000`,
  ],
  underside: `
    ..g.......gg.....g..
    .ghg..g..ghhg...ggg.
    gggggghggggggg.gghgg
    fgffggggffgfggggggff
    ####################`,
  undercut: [3, 2, 1],
};

/** Painted white like a ship's, to stand apart from the crates and ropes. */
const RUNG = `
  #54#........#54#
  #54##########54#
  #54355555555354#
  #54344444444354#
  #54##########54#
  #54#........#54#
  #on#........#on#
  #on#........#on#
  #54#........#54#
  #54#........#54#`;

const RAIL_ENDS = `
  .##..........##.
  #po#........#po#
  #on#........#on#
  #54#........#54#`;

const DECOR: readonly string[] = [
  // A bollard
  `
  .233221.
  .122110.
  ..2110..
  ..2110..
  .221100.`,
  // A gull
  `
  ......55..
  .....5515l
  13444555..
  .1334554..
  ...4444...
  ....l.l...`,
  // Shells
  `
  ..z5z........
  .z5z5z....54.
  .szszs...5443`,
  // Sea grass
  `
  ..h.....h..
  h.h..h.h...
  .hg.hg.g.h.
  .gghgggg.g.`,
];

const HANGING: readonly string[] = [
  // Wrack
  `
  gfggfgggfg
  g.hg.gh.g.
  h..g.g..h.
  ..hg.g....
  ..g..hg...
  ..h...g...
  ......h...`,
  // A corner of net with its floats
  `
  3.3.3.3.3.3.3
  .3.3.3.3.3.3.
  ..3.3.3.3.3..
  ..5s.3.3.5s..
  ..ss..3..ss..`,
];

export function harbourTiles(): Sheet {
  return { ...masonryTiles(QUAY), ...ladder(RUNG, RAIL_ENDS), ...decor(DECOR), ...hanging(HANGING) };
}
