import { Picture, type Sheet } from '../picture.ts';
import { CELL, compose, recoloured, sketch, strip } from './drawing.ts';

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

export function drawDoor(): Sheet {
  return {
    'door-closed': doorway(12),
    'door-opening-1': doorway(9),
    'door-opening-2': doorway(5),
    'door-open': doorway(2),
  };
}
