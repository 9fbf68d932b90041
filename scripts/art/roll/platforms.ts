import type { Sheet } from '../picture.ts';
import { cutOut, numbered, sketch, strip } from '../sprites/drawing.ts';

// A platform is its two ends and as many middles as it takes. The outline is one row above its top.

const TURF = strip(
  ['turf-left', 'turf-1', 'turf-2', 'turf-3', 'turf-right'],
  `
  .#######  ############  ############  ############  #######.
  #hhhhhhh  hhhhhhhhhhhh  hhhhhhhhhhhh  hhhhhhhhhhhh  hhhhhhG#
  #hGhGGhG  GhGGGhhGGhGG  GGhhGGGhGGhG  hGGGhGGGhhGG  GhGGhGG#
  #GGGGGGG  GGGGGGGGGGGG  GGGGGGGGGGGG  GGGGGGGGGGGG  GGGGGGg#
  #gGggGGg  gGGgggGGGggG  gggGGGggGGgg  GGgggGGgggGg  gGGggGg#
  #bgbbggb  bggbbbgGgbbg  bbbgGgbbggbb  ggbbbggbbbgb  bggbbga#
  #dbccbbc  cbbcccbgbccb  cccbgbccbbcc  bbcccbbcccbc  cbbccbb#
  #dcccccc  ccccdccbcccc  cedcbcccccdc  ccccccc43ccc  ccccccb#
  .#cdcccc  cdccccccccbc  cddbcccccccc  ccdcccc332cc  cdcccb#.
  .#bccbcc  ccccbccccccc  ccbccccbcccc  ccccbcccbbcc  cccbba#.
  ..#abbbb  bbcbbbbbcbbb  bbbbbcbbbbbb  bbbbbbcbbbbb  bbbaa#..
  ...##aaa  aabbaa##abaa  aa#aabba##aa  aaa##abbbaaa  aaa##...
  .....###  ##aa##..#a##  ##.##aa#..##  ###..#aba###  ###.....
  ........  ..##.....#..  ..g..##.....  ......#a#...  ........
  ........  ............  ..Gg........  .......#....  ........
  ........  ............  ...G........  ............  ........
`,
);

/** Loose, cracked blocks with a ragged foot: unlike turf in shape as well as colour. */
const STONES = strip(
  ['stone-1', 'stone-2', 'stone-3', 'broken-stone-1', 'broken-stone-2', 'broken-stone-3'],
  `
  .########.  .#####.##.  .######...  .###..###.  .##...###.  ..####....
  #wYYYbYYe#  #wYYYe#Ye#  #wYYYYe##.  #wYe##wYe#  #wY#.#wYe#  .#wYYe#...
  #Yeeeeced#  #Yeeecced#  #Yeeeeeed#  #Yed##Yed#  #Yed##Yed#  #Yeed#.##.
  #Yeeeceed#  #Yeeceeed#  #ceeeeeed#  #Yd#.#edc#  #Yedc##dc#  #Yed#.#Yd#
  #eeccYedd#  #Yeeceedd#  #Yccedcdd#  .##...###.  .#dc#..##.  .###.#Ydc#
  #ecYeeddc#  #eeeYcddc#  #eeYccYdc#  ...###....  ..##.##...  ..##..###.
  #eeeedddc#  #eeddbddc#  #eedeeddc#  ..#Yed#...  ....#Ye#..  .#Ye#.....
  #ddddc##c#  #dddc#dcc#  #dddddcc#.  ..#edc#.#.  .#..#dc#..  .#dc#..#..
  .#dcc#..#.  .#cc##cc#.  .#dcc###..  ...###.#c#  #d#..##...  ..##..#c#.
  ..#c#.....  ..##..#c#.  ..###.....  ........#.  .#........  .......#..
  ...#......  .......#..  ..........  ..........  ..........  ..........
`,
);

const PLANTS = strip(
  ['plant-1', 'plant-2', 'plant-3'],
  `
  .......  ..w....  .......
  .......  .wyw...  .....n.
  .h...h.  ..w....  .n..nVn
  .G.h.G.  ..G.h..  nVn..G.
  .gGGGg.  .hGG...  .G..hG.
`,
);

const CRUMBS = [sketch('Ye\ndc'), sketch('Yed\nedc\n.c.')].map(cutOut);

export function drawPlatforms(): Sheet {
  const shadow = sketch('..##########..\n##############\n..##########..');
  return { ...TURF, ...STONES, ...PLANTS, ...numbered('crumb', CRUMBS), shadow };
}
