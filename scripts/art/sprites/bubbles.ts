import type { Sheet } from '../picture.ts';
import { inFolder, sketch, sprite, strip } from './drawing.ts';

const BUBBLE = sketch(`
  ..wwwwwwwwwwwwww..
  .wwwwwwwwwwwwwwww.
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwww
  4wwwwwwwwwwwwwwww4
  .44wwwwwwwwwwww44.
  ...444444444444...
`);

/** Each is named for where the bubble is from whoever speaks. */
const TAILS = strip(
  ['above', 'right'],
  `
  ..................  w.................
  ..................  www...............
  .......wwww.......  wwww4.............
  .......4ww4.......  ww44..............
  ........44........  44................
`,
);

const SAYINGS = strip(
  ['robot', 'robot-gone', 'ricky', 'stuck'],
  `
  ................  ................  ......####......  ................
  .yO.........JJJ.  ................  ....##wwwe##....  ......rRRr......
  ..2........JJ.JJ  .##############.  ...#wwwwweed#...  ......RRRR......
  .#########....JJ  #44444444444443#  ...#TuuTTTtt#...  ......RRRR......
  #KKKKKKKKk#..JJ.  #44000000000003#  .##wwwwweeeed##.  ......rRRr......
  #KiiiiiiiK#.JJ..  #340p0p000p0p03#  ..#bcbcSScsSc#..  .......RR.......
  #KiwiiiwiK#.JJ..  #2400p00000p003#  ...#cSS#SS#S#...  .......RR.......
  #KiKiiiKik#.....  #440p0p000p0p03#  ...#sSS#SS#S#...  ................
  #Kiiiiiiik#.JJ..  #44000000000003#  ...#spSSSSSp#...  .......RR.......
  #kkkkkkkkJ#.JJ..  #33333333333332#  ....#sSbbSs#....  .......RR.......
  .#########......  .##############.  .....######.....  ................
`,
);

const HEART = sketch(`
  .nn.nn.
  nwnnnnV
  nnnnnnV
  .nnnnV.
  ..nnV..
  ...V...
`);

export function drawBubbles(): Sheet {
  const tails = Object.entries({ ...TAILS, left: TAILS.right.mirrored() });
  const bubbles = Object.entries(SAYINGS).flatMap(([name, saying]) =>
    tails.map(([side, tail]) => [`${name}-${side}`, sprite([BUBBLE, 1, 1], [tail, 1, 13], [saying, 2, 2])]),
  );
  return { ...inFolder('bubbles', Object.fromEntries(bubbles)), 'particles/heart': sprite([HEART, 7, 7]) };
}
