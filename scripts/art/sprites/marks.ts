import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { PLAIN_DIGITS } from '../tabletop/lettering.ts';
import { CELL, centred, cutOut, inFolder, inked, numbered, sketch, sprite, strip } from './drawing.ts';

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

/** Top-left corners, folded into frames: round what is pointed at, in two sizes round what that works, and round the robot's ghost. */
const FRAMES = strip(
  ['pointer', 'link', 'tightLink', 'robotEnd'],
  `
  wwww......  YYYYYYYYYY  ..........  ..nnn..nnn
  w.........  Y.........  .wwwwwwwww  .n........
  w.........  Y.........  .w........  n.........
  w.........  Y.........  .w........  n.........
  ..........  Y.........  .w........  n.........
  ..........  Y.........  .w........  ..........
  ..........  Y.........  .w........  ..........
  ..........  Y.........  .w........  n.........
  ..........  Y.........  .w........  n.........
  ..........  Y.........  .w........  n.........
`,
);

const SIGNS = strip(
  ['arrow', 'decision', 'refused', 'range'],
  `
  ..ww....  Yy..Yy...  RR...RR  .......
  ...ww...  .Yy..Yy..  .pR.RR.  .......
  ....ww..  ..Yy..Yy.  ..pRR..  ...p...
  .....wK.  ...Yy..Yy  ...R...  ..pRR..
  ....wK..  ..yO..yO.  ..RRr..  ...r...
  ...wK...  .yO..yO..  .RR.rr.  .......
  ..wK....  yO..yO...  RR...rr  .......
`,
);

const PATH_DOT = sketch(`
  wK
  Kk
`);

/** Lower than Ricky's dots and of another shape, since the two often go the same way. */
const ROBOT_PRINT = sketch(`
  ..n..
  .nnn.
  nnnnV
  .nVV.
  ..V..
`);

function frame(corner: Picture): Picture {
  const fold = (position: number): number => Math.min(position, CELL - 1 - position);
  return inked(new Picture(CELL, CELL).map((_, x, y) => corner.get(fold(x), fold(y))));
}

function sign(picture: Picture): Picture {
  return centred(cutOut(picture));
}

/** The pictures face right, and are mirrored for left. */
function pointing(name: string, picture: Picture): Sheet {
  const right = sign(picture);
  return {
    [`${name}-right`]: right,
    [`${name}-down`]: right.map((_, x, y) => right.get(y, x)),
    [`${name}-up`]: right.map((_, x, y) => right.get(CELL - 1 - y, x)),
  };
}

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
    ...numbered('link', [FRAMES.link, FRAMES.tightLink].map(frame)),
    'robot-end': frame(FRAMES.robotEnd),
    pointer: frame(FRAMES.pointer),
    path: sign(PATH_DOT),
    'robot-path': sprite([cutOut(ROBOT_PRINT), 6, 11]),
    ...pointing('arrow', SIGNS.arrow),
    ...pointing('decision', SIGNS.decision),
    refused: sign(SIGNS.refused),
    range: sign(SIGNS.range),
    idle: sprite([SNORE, 8, 1]),
  });
}
