import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { decor, hanging, ladder, typed } from '../fittings.ts';
import { groundTiles, type Material } from '../ground.ts';

const SOIL = `
  cccccccccccccccccccc
  cccccccccccccccccccc
  ccccddcccccccccccccc
  ccccccccccccccbbcccc
  ccbccccbcccccccccccc
  cccbbbbccccccccccccc
  cccccccccccccccccccc
  cccccccccccccccccccc
  cccccccccccccccccccc
  cccccccccccccccccccc
  ccccccccccccddcccccc
  cccbbcccccbccccbcccc
  cccccccccccbbbbccccc
  cccccccccccccccccccc
  cccccddccccccccccccc
  cccccccccccccccccccc
  bcccccccccccccccccbb
  bbbccccccccccccccbbb
  cbbbbcccccccccccbbcc
  cccccccccccccccccccc`;

const STONY_SOIL = `
  cccccccccccccccccccc
  cccccccccccccccccccc
  cccccccccccccdddcccc
  ccccccccccccbccbbccc
  cccccccccccccbbccccc
  cccccccccccccccccccc
  ccccccccccddcccccccc
  cccccccccccbbccccccc
  cccccccccccccccccccc
  cccccccccccccccccccc
  ccccbddbccccccccdccc
  cccbddddbccccccccbcc
  cccbdddcbccccccccccc
  ccccbccbbccccccccccc
  cccccbbbccbccccbcccc
  cccccccccccbbbbccccc
  bcccccccccccccccccbb
  bbbccccdcccccccccbbb
  cbbbbcccccccccccbbcc
  cccccccccccccccccccc`;

const TURF = `
  ####################
  iiiiiiiiiiiiiiiiiiii
  iiihiiiiiihhiiiiihii
  hihhhiihihhhhiihhhhi
  hhhhhhhhhhhhhhhhhhhh
  hhhghhhhhhgghhhhhghh
  ghgfghhhhgffghhhgfgg
  fgfbfghhgfbbfgggfbff
  bfbbbfggfbbbbfffbbbb
  bb..bbffbb..bbbbb..b
  ......bb............`;

const LONG_TURF = `
  ####################
  iiiiiiiiiiiiiiiiiiii
  iiiiihhiiiiiihiiiiii
  hiiihhhhiihihhhiihhi
  hhhhhhhhhhhhhhhhhhhh
  hhhhhgghhhhhhhghhhhh
  ghhhgffghhhhhgfghhgg
  fgggfbbfghhhgfbfggff
  bfffbbbbfghgfbbbffbb
  bbbbb..bbfgfbb.bbbbb
  ........bbfbb.......`;

const UNDERSIDE = `
  ..bb......bbb.......
  bbbbbb..bbbbbbb..bbb
  bbbbbbbbbbbabbbbbbbb
  abbaaabbbaaaaabbbbaa
  aaaaaaaaaaaaaaaaaaaa
  ####################`;

const RUNG = `
  #ed#........#ed#
  #ed##########ed#
  #edceeeeeeeeced#
  #ebcddddddddceb#
  #dc##########dc#
  #ed#........#ed#
  #ed#........#ed#
  #ed#........#dd#
  #dd#........#ed#
  #ed#........#ed#`;

const RAIL_ENDS = `
  .##..........##.
  #ee#........#ee#
  #ed#........#ed#
  #ed#........#ed#`;

const DECOR: readonly string[] = [
  // A tuft
  `
  ...i........
  ...h...i....
  i..h..ih....
  hi.hi.h...i.
  .h.hhgh..ih.
  .ghghgg..hg.`,
  // Daisies
  `
  ..5.........
  .5e5........
  ..5......5..
  ..g.....5e5.
  ..g.h....5..
  h.ghg..h.g..
  ghgg...ghg.h`,
  // A low bush
  `
  ....gggg......
  ..ggiiihg.....
  .giiihhhhggg..
  .gihhhzhgiihg.
  ghhzhhhghhhhgg
  gghhgghgghzggf
  fggggggfggggff`,
  // Clover in flower
  `
  .......zz...
  ......zzzy..
  .zz....yy...
  zzzy...g....
  .yy.ih.g.ih.
  ..g.hggg.hg.
  .hgg.ghg.g..`,
];

const HANGING: readonly string[] = [
  // Roots
  `
  abca...aba..aa
  .bca...ab...b.
  .abc...cb...c.
  ..bc..cb......
  ..cb..c.......
  .cb.b.........
  .c..c.........
  .c............
  ..c...........`,
  // Ivy
  `
  .fgf....fgf.
  ..ghh...hg..
  ..ghg..hhg..
  hhg.....gg..
  ghg......ghh
  ..g......gg.
  ..ghi.......
  ...gh.......
  .ihg........
  .hg.........`,
];

function earth(body: string, surface: string): Material {
  return {
    body: typed(body),
    surface: typed(surface),
    underside: typed(UNDERSIDE),
    ramps: [
      [P.wood0, P.wood1, P.wood2, P.wood3],
      [P.green1, P.green2, P.green3],
    ],
    undercut: [4, 2, 1, 1],
  };
}

export function meadowTiles(): Sheet {
  return {
    ...groundTiles([earth(SOIL, TURF), earth(STONY_SOIL, LONG_TURF)]),
    ...ladder(RUNG, RAIL_ENDS),
    ...decor(DECOR),
    ...hanging(HANGING),
  };
}
