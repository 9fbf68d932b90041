import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { compose, cutOut, inFolder, recoloured, sketch, strip } from './drawing.ts';
import { SPARKLES } from './particles.ts';
import { PORTRAIT } from './portrait.ts';

const SIZE = 48;
const BRIM_ROW = 11;
const CHIN_ROW = 22;

const FACES = strip(
  ['dazed', 'beaming'],
  `
  .#www..wwww.  ..SSS..SSS..
  .#www..wwww.  .S##SSSS##S.
  .wwww..ww##.  .#SS#SS#SS#.
  .ssss..ww##.  ............
  ............  ............
  .SSSSSSSSSS.  .qqqqqqqqqq.
  .SqqSSqqSSS.  .Sqwwwwwwq..
  .qSSqqRRqqS.  ..qqqRRqqq..
  ...SSSRpSS..  ...qqppqq...
`,
);

/** Left halves: the right is the mirror image, in shadow. */
const SITTING = sketch(`
  ............Tuuuuuu
  ..........YYyTTTTuu
  ........YYYybcyyTTT
  .......YYyyybcyyyyT
  ......YYyoyybcyyyyy
  .pRR.#YyooYybcyyyyo
  pRRRR#yO#Yyybcyyyyy
  pReeRr###OOObcOOOOo
  pReeRr#SSJJkkJJJJJJ
  pRRRRr#SSSJJJJJJJjj
  .Reerr#SSSJJJJjjjjj
  .RRrrr#sssjjjjjjjjj
  ..rrr..............
`);

const STANDING = sketch(`
  ...Tuuuuuu
  .YYyTTTTuu
  .YYbcyyTTT
  .YybcyyyyT
  .Yybcyyyyy
  .Yybcyyyyo
  .OObcOOOOO
  ..kJJJJJJJ
  .kJJJJJJjj
  .JJJJJjj..
  ..SSSs....
  .pRRRr....
  pRRRRr....
  eeeeed....
`);

const ARM_ON_HIP = sketch(`
  ....YYY
  ..YYYyy
  .YYyyO.
  YYyO...
  YyyO...
  .yyySSS
  ..OOSSs
`);

const ARM_ALOFT = sketch(`
  .......YYyO
  ......YYyyO
  .....YYyyyO
  ...YYYyyyO.
  YYYYyyyyOO.
  yyyyyyyOO..
  yyyyOOOO...
  OOOO.......
`);

const FIST = sketch(`
  .SSSS.
  SSssss
  SSSSSS
  SSssss
  .SSSs.
`);

/** Bit upward, so that his fist on the bow hides none of its outline. */
const GREAT_KEY = sketch(`
  ...wYy.....
  ...YYyYYYy.
  ...YyyyOOO.
  ...YyO.....
  ...YyyYYYy.
  ...YyyyOOO.
  ...YyO.....
  ...YyO.....
  ...YyO.....
  ..YYyyO....
  .YwYyyyO...
  YwyO.YyyO..
  YYO...YyO..
  Yy.....yO..
  YyO...YyO..
  yyyy.YyOO..
  .yyyyyOO...
  ..OOOOo....
`);

const STAR = sketch(`
  ..Y..
  YYwyy
  .Yyy.
  .y.O.
`);

function whole(half: Picture): Picture {
  const shaded = recoloured(half.mirrored(), 'YupkT', 'yTRJt');
  return cutOut(new Picture(half.width * 2, half.height).stamp(half).stamp(shaded, half.width));
}

function head(face: Picture): Picture {
  return PORTRAIT.map((colour, _, y) => (y <= CHIN_ROW ? colour : undefined)).stamp(face, 8, 14);
}

/** Knocks his hat down over one ear. */
function askew(upright: Picture): Picture {
  const hat = upright.map((_, x, y) => {
    const row = y - Math.floor(x / 7);
    return row <= BRIM_ROW ? upright.get(x, row) : undefined;
  });
  const hair = upright.map((colour, x, y) => {
    if (y > BRIM_ROW) return colour;
    return y > BRIM_ROW - 3 && upright.get(x, BRIM_ROW + 2) !== undefined ? PALETTE.wood1 : undefined;
  });
  return compose(SIZE, [hair, 0, 2], [hat, 0, 0]);
}

export function drawEndings(): Sheet {
  const star = cutOut(STAR);
  return inFolder('ui', {
    'game-over': compose(
      SIZE,
      [whole(SITTING), 4, 33],
      [askew(head(FACES.dazed)), 10, 9],
      [star, 3, 12],
      [star, 14, 2],
      [star, 29, 3],
      [star, 39, 13],
    ),
    victory: compose(
      SIZE,
      [cutOut(ARM_ON_HIP), 5, 33],
      [cutOut(ARM_ALOFT), 29, 28],
      [whole(STANDING), 10, 32],
      [head(FACES.beaming), 7, 10],
      [cutOut(GREAT_KEY), 34, 6],
      [cutOut(FIST), 35, 23],
      [SPARKLES.small, 23, -3],
    ),
  });
}
