import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { PLAIN_DIGITS } from '../tabletop/lettering.ts';
import { CELL, inFolder, inked, numbered, sketch, sprite, strip } from './drawing.ts';

/** The top-left corner. Thicker than an open block's dashes and in no lever's colour, since it may lie over one. */
const BRACKETS = strip(
  ['wide', 'tight'],
  `
  wwwwww.  .......
  wwKKKk.  .wwwwww
  wK.....  .wwwwww
  wK.....  .ww....
  wK.....  .ww....
  wk.....  .ww....
  .......  .ww....
`,
);

const SNORE = sketch(`
  ......wwwww
  .........w.
  ........w..
  KKKK...w...
  ..K...wwwww
  .K.........
  KKKK.......
`);

function digit(figure: Picture): Picture {
  return new Picture(6, 9).map((_, x, y) => (figure.get(x - 1, y - 1) === undefined ? PALETTE.ink : PALETTE.white));
}

function target(bracket: Picture): Picture {
  const fold = (position: number): number => Math.min(position, CELL - 1 - position) - 1;
  return inked(new Picture(CELL, CELL).map((_, x, y) => bracket.get(fold(x), fold(y))));
}

export function drawMarks(): Sheet {
  return inFolder('marks', {
    ...Object.fromEntries(Object.entries(PLAIN_DIGITS).map(([name, figure]) => [`digit-${name}`, digit(figure)])),
    ...numbered('target', Object.values(BRACKETS).map(target)),
    shade: new Picture(CELL, CELL).map(() => PALETTE.ink),
    idle: sprite([SNORE, 8, 1]),
  });
}
