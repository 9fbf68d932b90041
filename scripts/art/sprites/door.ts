import { Picture, type Sheet } from '../picture.ts';
import { CELL, compose, numbered, recoloured, sketch, strip } from './drawing.ts';

const ARCH = sketch(`
  ......########......
  ....##42w44324##....
  ...#w442444324w3#...
  ..#w443#3332#3443#..
  .#2433#......#3322#.
  .#w22#........#243#.
  #w43#..........#432#
  #43#............#32#
  #22#............#11#
  #w4#............#43#
  #43#............#32#
  #43#............#32#
  #22#............#11#
  #w4#............#43#
  #43#............#32#
  #43#............#32#
  #22#............#11#
  #w4#............#43#
  #43#............#32#
  #32#444444433333#21#
`);

const INSIDES = strip(
  ['leaf', 'light'],
  `
  ...bbbbbb...  ...OOOOOO...
  ..bcbdccbc..  ..OyyyyyyO..
  .bccbdccbdc.  .OyyYYYYyyO.
  343333233221  OyyYYYYYYyyO
  bdccbYyObdcb  OyYYYwwYYYyO
  bdccYaaaOdcb  OyYYwwwwYYyO
  bdccyacbOacb  OyYwwwwwwYyO
  bdcYYYyyyOab  OyYwwwwwwYyO
  bdcYyy#yyOab  OyYwwwwwwYyO
  bdcYyy#yOOab  OyYwwwwwwYyO
  bdcOOOOOOoab  OyYwwwwwwYyO
  bdccaaaaaacb  OyYwwwwwwYyO
  343333233221  OyYYwwwwYYyO
  bdccbdccbdcb  yYYYYYYYYYYy
  bccbbccbbcba  YYwwwwwwwwYY
`,
);

/** It takes the padlock's place, while the robot is all that the door still needs. */
const ROBOT_SIGNS = strip(
  ['bright', 'dim'],
  `
  ..Yy........  ..Oo........
  ..#4#.......  ..#4#.......
  .##########.  .##########.
  #wwwwwwwwwK#  #wwwwwwwwwK#
  #KiiiiiiiiK#  #KiiiiiiiiK#
  #KiwKiiwKik#  #KiJJiiJJik#
  #KiKKiiKKik#  #KiJJiiJJik#
  #Kiiiiiiiik#  #Kiiiiiiiik#
  #Kiiikkiiik#  #KiiiJJiiik#
  #kkkkkkkkkJ#  #kkkkkkkkkJ#
  .##########.  .##########.
`,
);

/** The leaf swings inward on its left edge, so it looks narrower and darker the further it opens. */
function doorway(leafWidth: number): Picture {
  const { leaf, light } = INSIDES;
  const shaded = leafWidth < leaf.width / 2 ? recoloured(leaf, 'dcYyOo#43', 'cbcbbbb22') : leaf;
  const swung = new Picture(leafWidth, leaf.height).map((_, x, y) =>
    light.get(x, y) === undefined
      ? undefined
      : (shaded.get(Math.round((x * leaf.width) / leafWidth), y) ?? shaded.get(4, y)),
  );
  const arch = leafWidth < leaf.width ? litByDoorway(ARCH) : ARCH;
  return compose(CELL, [light, 4, 4], [swung, 4, 4], [arch, 0, 0]);
}

function litByDoorway(arch: Picture): Picture {
  return recoloured(arch, '4321', 'edcb');
}

function waitingDoor(sign: Picture): Picture {
  return compose(CELL, [INSIDES.leaf, 4, 4], [litByDoorway(ARCH), 0, 0], [sign, 4, 5]);
}

export function drawDoor(): Sheet {
  return {
    'door-closed': doorway(12),
    'door-opening-1': doorway(9),
    'door-opening-2': doorway(5),
    'door-open': doorway(2),
    ...numbered('door-waiting', Object.values(ROBOT_SIGNS).map(waitingDoor)),
  };
}
