import type { Sheet } from '../picture.ts';
import { recoloured, sketch, sprite } from './drawing.ts';
import { SPARKLES } from './particles.ts';
import { glinting, missing } from './treasure.ts';

/** Green, which no lever, portal or other prize is. */
const GEM = sketch(`
  ..wwwhhhhG..
  .wwhwwhhGhG.
  wwhhwhhhGGhG
  whhwhhhhhGGg
  hwwwwwhhhhhG
  GhhGhhhGgGGg
  .GhGhhhGgGg.
  ..GhGhGgGg..
  ...GGhGgg...
  ....GhGg....
  .....Gg.....
`);

export function drawGem(): Sheet {
  const gem = sprite([GEM, 4, 5]);
  const lit = recoloured(gem, 'hGg', 'wwh');
  return {
    gem,
    'gem-2': glinting(gem, lit, 15),
    'gem-3': glinting(gem, lit, 19),
    'gem-4': glinting(gem, lit, 23).stamp(recoloured(SPARKLES.small, 'yY', 'hw'), 10, 1),
    'gem-missing': missing(gem),
  };
}
