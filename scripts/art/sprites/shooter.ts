import type { Picture, Sheet } from '../picture.ts';
import { CELL, compose, cutOut, type Layer, numbered, recoloured, sketch, sprite, strip } from './drawing.ts';

/** Red like the walkers, so that it shows against any stone, and tapered so that its aim is plain. */
const TUBES = strip(
  ['rest', 'swollen', 'bursting', 'recoiled'],
  `
  .................  .................  ...ppppp.........  .................
  .................  ...pppp..........  ..pwwwppYp.......  .................
  ...pppp..........  ..pwwppYpp.......  .pwwpRRRyRp......  ..pppp...........
  ..pwwppYppp....ww  .pwwpRRyRRpp...ww  .pwpRRRRyRRp..ww.  .pwwpYppp...ww...
  .ppwpRRyRRppppYww  .ppRRRRyRRRRppYww  YpRRRRRRyRRRpYww.  ppwpRyRRpppYww...
  YRpRRRRyRRRRRRyw4  YRRRRRRyRRRRRRyw4  YRRRRRRRyRRRRyw4.  RpRRRyRRRRRyw4...
  ORRRRRRORRRRRROw4  ORRRRRRORRRRRROw4  ORRRRRRRORRRROw4.  RRRRRORRRRROw4...
  .rRRRRrOrrrrrro44  .RRRRRrORRrrrro44  .RRRRRRrORRrro44.  rRRRrOrrrrro44...
  ..rrrrrorrr....43  .rrRRrrOrrrr...43  .rRRRRrrOrrr..43.  .rrrrorrr...43...
  ...rrrr..........  ..rrrrrorr.......  ..rrrrrrorr......  ..rrrr...........
  .................  ...rrrr..........  ...rrrrr.........  .................
`,
);

const CARRIAGE = sketch(`
  ....eddd
  ..eeddcc
  eeddcc..
  dccc....
`);

const WHEEL = sketch(`
  .wwee.
  webbed
  ebYybd
  ebyObd
  edbbdd
  .dddc.
`);

const FUSES = strip(
  ['cold', 'lit', 'flaring'],
  `
  ...  .Y.  y.Y
  ee.  ywy  .w.
  ..e  .Oe  Y.y
`,
);

const FLASH = sketch(`
  ...O.
  .Oy..
  OyYyO
  yYwYy
  YwwwY
  YwwwY
  yYwYy
  OyYyO
  .Oy..
  ...O.
`);

const BULLETS = strip(
  ['long', 'short'],
  `
  ...R...RRRRR..  .R.....RRRRR..
  .R..RRRRpwwwR.  ...R.RRRpwwwR.
  ..RRRRpywwwwwR  R..RRRpywwwwwR
  R..RRRpywwwwwR  ..RRRRpywwwwwR
  ..R..RRRpwwwR.  .R..RRRRpwwwR.
  .......RRRRR..  ...R...RRRRR..
`,
);

function cannon(tube: Picture, ...extras: readonly Layer[]): Picture {
  return sprite([CARRIAGE, 1, 15], [tube, 1, 4], [cutOut(WHEEL), 4, 12], ...extras);
}

/** Only the part that hurts is outlined; the trail is loose flame. */
function bullet(flame: Picture): Picture {
  const body = flame.map((colour, x) => (x >= 5 ? colour : undefined));
  return compose(CELL, [cutOut(body), 0, 6], [flame, 1, 7]);
}

export function drawShooter(): Sheet {
  return {
    shooter: cannon(TUBES.rest, [FUSES.cold, 3, 3]),
    ...numbered('shooter-wind-up', [
      cannon(recoloured(TUBES.rest, 'pRr', 'ypR'), [FUSES.lit, 3, 3]),
      cannon(recoloured(TUBES.swollen, 'pRr', 'YOR'), [FUSES.flaring, 3, 2]),
      cannon(recoloured(TUBES.bursting, 'pRr', 'wYy'), [FUSES.lit, 3, 2]),
    ]),
    'shooter-fire': cannon(TUBES.recoiled).stamp(FLASH, 15, 5),
    ...numbered('bullet', Object.values(BULLETS).map(bullet)),
  };
}
