import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { cutOut, inFolder, sketch } from '../sprites/drawing.ts';
import { lettered, PLAIN_DIGITS, TINY } from '../tabletop/lettering.ts';
import { type Bevel, bevelled, flat, roundedBox, stampCentred } from '../tabletop/shapes.ts';
import { dice } from '../worlds/chance.ts';
import { mix } from '../worlds/colour.ts';

/** The largest square. A smaller one is made of its four corners. */
const SQUARE = { width: 76, height: 66 };

const BOLT = sketch(`
  ....wYYYY.............
  ...wYYYO..............
  ..wYYYO..........www..
  .wYYYYYYY.......w...w.
  wYYYYYYO..w...w.....w.
  ...YYYO....w.w.....w..
  ..wYYO......w.....w...
  ..YYO......w.w...w....
  .YYO......w...w.wwwww.
  .YO...................
  YO....................
`);

const WHIRL = sketch(`
  .wwwwwwwwwwwwKK.
  wwKkkkkkkkkkKKKk
  .wwwwwwwwwKKKkk.
  ...kJJJJJJJJj...
  ..wwwwwwwKKk....
  ....kJJJJJJjj...
  .....wwwwwKKk...
  ......kJJJj.....
  .....wwwKk......
  ......kJ........
  .......wk.......
  ........w.......
`);

const FLAG = sketch(`
  Yy.............
  yOww11ww11.....
  .eww11ww11ww11.
  .e11ww11wwww11.
  .e11ww11ww11ww.
  .eww11ww1111ww.
  .eww11ww11ww11.
  .e........ww11.
  .e.............
  .d.............
  .d.............
  ddc............
`);

const ARROW = sketch(`
  .........w.....
  .........ww....
  .........wYw...
  wwwwwwwwwwYYw..
  wYYYYYYYYYYYYw.
  wYYYYYYYYYYYYyO
  yyyyyyyyyyYYyO.
  .........yYyO..
  .........yyO...
  .........yO....
`);

/** A glazed tile, chipped here and there. */
function square(face: Colour, light: Colour, dark: Colour): Picture {
  const roll = dice(face);
  const [grout, shade] = [mix(dark, P.wood0, 0.5), mix(face, dark, 0.5)];
  const rings: Bevel[] = [
    [light, dark],
    [mix(face, light, 0.5), shade],
  ];
  const { width, height } = SQUARE;
  const tile = bevelled(width, height, roundedBox(width, height, 3), rings, () => face);
  for (let chip = 0; chip < 26; chip++) {
    const [x, y] = [Math.floor(roll(4, width - 7)), Math.floor(roll(4, height - 5))];
    for (let along = 0; along <= chip % 3; along++) tile.set(x + along, y, mix(face, chip % 2 ? dark : light, 0.3));
  }
  return tile.map((colour) => colour ?? grout);
}

function label(text: string, plate: Colour): Picture {
  const letters = lettered(text, TINY, P.white);
  const width = letters.width + 2;
  return stampCentred(
    new Picture(width, 7).map(() => plate),
    letters,
  );
}

function frame(): Picture {
  const rings: Bevel[] = [flat(P.ink), [P.gold2, P.gold0], [P.wood3, P.wood2], [P.wood2, P.wood3], flat(P.wood0)];
  return bevelled(24, 24, roundedBox(24, 24, 4), rings, () => P.wood0);
}

export function drawSquares(): Sheet {
  const cream = mix(P.wood4, P.white, 0.65);
  const glyphs = (characters: string, draw: (character: string) => Picture): Sheet =>
    Object.fromEntries([...characters].map((character) => [character, draw(character)]));
  const tiny = (character: string): Picture => lettered(character, TINY, P.ink);
  return {
    ...inFolder('squares', {
      light: square(cream, P.white, P.wood3),
      dark: square(P.wood4, cream, P.wood2),
      plain: square(P.white, P.white, P.slate1).map((colour, x, y) => (x % 75 && y % 65 ? P.white : colour && P.ink)),
      start: square(P.green2, P.green3, P.green1),
      finish: square(P.red2, P.red3, P.red1),
      snake: square(P.violet3, P.white, P.violet2),
      ladder: square(P.blue3, P.blue4, P.blue2),
      'speed-up': square(P.gold2, P.gold3, P.gold1),
      reshuffle: square(P.teal2, P.white, P.teal1),
    }),
    ...inFolder('labels', {
      start: label('START', P.green0),
      finish: label('FINISH', P.red0),
      snake: label('SNAKE', P.violet0),
      ladder: label('LADDER', P.blue0),
      'speed-up': label('SPEED-UP', P.wood1),
      reshuffle: label('RESHUFFLE', P.teal0),
    }),
    ...inFolder('icons', {
      start: cutOut(ARROW),
      finish: cutOut(FLAG),
      'speed-up': cutOut(BOLT),
      reshuffle: cutOut(WHIRL),
    }),
    ...inFolder(
      'digits',
      glyphs('0123456789', (digit) => lettered(digit, PLAIN_DIGITS, P.ink)),
    ),
    ...inFolder('tiny', { ...glyphs('0123456789', tiny), ladder: tiny('^'), snake: tiny('v') }),
    frame: frame(),
  };
}
