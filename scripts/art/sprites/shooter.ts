import type { Picture, Sheet } from '../picture.ts';
import { CELL, compose, cutOut, type Layer, numbered, recoloured, sketch, sprite, strip } from './drawing.ts';

const TUBES = strip(
  ['rest', 'swollen', 'bursting', 'recoiled'],
  `
  ................  ................  ....4444........  ................
  ................  ....4444........  ..44wwww43......  ...........Yy...
  ...4443......w4.  ..44wwww3y...w4.  .4ww444433y.w4..  ..443......w4...
  ..4ww44Y4443.431  .4ww44443Y43.431  .4w4333333Y3431.  .4ww4Y443..431..
  .4w4433y3333243#  .4w433333y33243#  4443333332y243#.  4w443y3333243#..
  y343333y3332132#  y43333332y32132#  y333333322y132#.  34333y3332132#..
  O233222O2222132#  O33322222O22132#  O332222222O132#.  23322O2222132#..
  .222222O2111121#  .22222221O11121#  2222222211O121#.  22222O2111121#..
  ..21111o1111.211  .22111111o11.211  .222111111o1211.  .2111o111..211..
  ...1111......21.  ..1111111o...21.  .211111111o.21..  ..111......21...
  ................  ....1111........  ..11111111......  ...........Oo...
`,
);

const CARRIAGE = sketch(`
  ...dddddddc...
  ..dccccccccb..
  .dcccccccccbb.
  dcbbbbbbbbbbba
`);

const WHEEL = sketch(`
  .eedd.
  eb##bc
  e#Yy#c
  d#yO#c
  db##bb
  .cccb.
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
  ..R..ROyyYYw.  ....R.ROyYYw.
  R..ROOyYYwwww  .R.RROyyYwwww
  ..RRROyyYYwwY  R...ROOyYYwwY
  .....RROOyyO.  ..R..RROOyyO.
`,
);

function cannon(tube: Picture, ...extras: readonly Layer[]): Picture {
  return sprite([CARRIAGE, 3, 15], [tube, 2, 4], [cutOut(WHEEL), 5, 12], ...extras);
}

/** Only the part that hurts is outlined; the trail is loose flame. */
function bullet(flame: Picture): Picture {
  const body = flame.map((colour, x) => (x >= 5 ? colour : undefined));
  return compose(CELL, [cutOut(body), 0, 7], [flame, 1, 8]);
}

export function drawShooter(): Sheet {
  return {
    shooter: cannon(TUBES.rest, [FUSES.cold, 3, 3]),
    ...numbered('shooter-wind-up', [
      cannon(recoloured(TUBES.rest, '21', 'rq'), [FUSES.lit, 3, 3]),
      cannon(recoloured(TUBES.swollen, '4321', 'pRrq'), [FUSES.flaring, 3, 2]),
      cannon(recoloured(TUBES.bursting, '4321#', 'YyORw'), [FUSES.lit, 3, 2]),
    ]),
    'shooter-fire': cannon(TUBES.recoiled).stamp(FLASH, 15, 5),
    ...numbered('bullet', Object.values(BULLETS).map(bullet)),
  };
}
