import type { Picture, Sheet } from '../picture.ts';
import { CELL, compose, inked, type Layer, numbered, recoloured, sketch, sprite, strip } from './drawing.ts';
import { puffs } from './particles.ts';

/** Red like every foe, with embers behind the grille even when it is out. */
const VENT = sketch(`
  ..w444444433..
  ...33222211...
  .ppppppRRRRRr.
  pRR#O#OO#O#Rrq
`);
const HOT_VENT = recoloured(VENT, 'w4321O', 'wYyOoY');

const FIRES = strip(
  ['first', 'second', 'third', 'fourth'],
  `
  .....R......  .......R....  ..R...R.....  ....R....R..
  ....RR......  ......RR....  ......RR....  ....RR......
  ....RRR...R.  .R...RRR....  .....RRR....  ...RRRR.....
  ...RROR..RR.  .RR..RORR...  .....RORR..R  R..RRORR....
  R..RROORRRR.  .RRRRROOR...  ..R.RROOR.RR  RR.RROORR.R.
  RR.ROOORRORR  RRORROOORR.R  .RRRROOORRRR  RRRROOOORRR.
  RRRROyOOOORR  RROOOOyOORRR  .RORROyOOROR  RORROyyOORRR
  RORROyyOOOOR  ROOOOyyOOROR  RROOOyyyOOOR  ROOOOyyyOORR
  ROOOyyYyOyOR  ROOyOyYyOOOR  ROOOyyYyOyOR  ROyOyYYyOOOR
  ROyOyYYyyyOR  ROyyyYYyyOOR  ROyyyYYYyyOR  ROyyyYYYyyOR
  ROyyYYwYYyOR  ROyyYwYYyyOR  ROyYYYwYYyOR  ROyYYwwYYyOR
  RROyYwwwYyOR  ROOyYwwYYyRR  RROyYwwwYyRR  RROyYwwwYyOR
  .ROyYwwwYOR.  .ROyYwwwYOR.  .ROyYwwwyOR.  .ROyYwwYyOR.
  ..ROyYwYOR..  ..ROYwwYOR..  ..ROYwwYOR..  ..ROYwwYOR..
`,
);

const SPARK = sketch(`
  .O.
  OwO
  .O.
`);

const PILOTS = strip(
  ['glow', 'lick', 'tongue'],
  `
  ......  ......  ..R...
  ......  ......  ..OR..
  ......  ...O..  .ROyR.
  ......  .ROyR.  ROyYOR
  .ROOR.  ROYYOR  OyYwyO
`,
);

/** Grey, lumpy and mostly air, so that the warning is never taken for the fire. */
function smoking(smoke: Picture, pilot: Picture, ...sparks: readonly Layer[]): Picture {
  return compose(
    CELL,
    [inked(recoloured(smoke, 'w4', '43')), 0, 0],
    [sprite([pilot, 7, 10], [HOT_VENT, 3, 15]), 0, 0],
    ...sparks,
  );
}

export function drawFlame(): Sheet {
  const fires = Object.values(FIRES).map((fire) => sprite([fire, 4, 2], [HOT_VENT, 3, 15]));
  return {
    'flame-vent': sprite([VENT, 3, 15]),
    ...numbered('flame-smoke', [
      smoking(puffs([9, 11.5, 2.3], [11.5, 12.5, 1.8]), PILOTS.glow, [SPARK, 14, 10]),
      smoking(puffs([12, 7, 2.5], [8, 9.5, 2.8], [11, 11.5, 2.3]), PILOTS.lick, [SPARK, 2, 9], [SPARK, 15, 7]),
      smoking(
        puffs([8, 4, 2.8], [13, 5.5, 3], [7, 8.5, 2.6], [11, 9, 3]),
        PILOTS.tongue,
        [SPARK, 1, 5],
        [SPARK, 16, 2],
        [SPARK, 15, 10],
      ),
    ]),
    ...numbered('flame', fires),
  };
}
