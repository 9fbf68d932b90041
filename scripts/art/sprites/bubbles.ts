import type { Picture, Sheet } from '../picture.ts';
import { inFolder, sketch, sprite, strip } from './drawing.ts';

/** Its tail points down, at whoever speaks in the cell below. */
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
  ...4444wwww4444...
  .......4ww4.......
  ........44........
`);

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
  const bubble = ([name, saying]: [string, Picture]): [string, Picture] => [
    name,
    sprite([BUBBLE, 1, 1], [saying, 2, 2]),
  ];
  return {
    ...inFolder('bubbles', Object.fromEntries(Object.entries(SAYINGS).map(bubble))),
    'particles/heart': sprite([HEART, 7, 7]),
  };
}
