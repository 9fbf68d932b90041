import { PALETTE as P } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { compose, cutOut, inked, numbered, recoloured, sketch, strip } from '../sprites/drawing.ts';
import { bevelled, flat, roundedBox } from '../tabletop/shapes.ts';

const PAWN = sketch(`
  ..SSSSSSSs..
  ..SS#SS#Ss..
  ..SS#SS#Ss..
  ..SpSSSSps..
  ...sSbbSs...
  ..kkkJJJjj..
  ....kJJj....
  ...kkJJjj...
  ...kJJJJj...
  ..kkJJJJjj..
  .kkJJJJJJjj.
  .JJJjjjjjjj.
`);

/** Each pawn has a hat of its own, so that colour is never all that tells them apart. */
const HATS = strip(
  ['helmet', 'horns', 'crown', 'frog', 'wizard', 'rabbit'],
  `
  ............  ............  ............  ............  .......kJ...  ..kk....kJ..
  ............  w..........w  ............  ............  .....kkJ....  ..knJ..knJ..
  ....wwwe....  w..........w  .k...kJ...j.  ..ww....ww..  ....kkJj....  ..knJ..knJ..
  ..wwwwwwee..  we..kkJJ..we  .kk..kJ..Jj.  .kw#k..k#wJ.  ....kYJj....  ..knJ..knJ..
  ..wwwwweed..  .wekkJJJjee.  .kkJkJJJJJj.  .kkkkkJJJJj.  ...kJJJYj...  ...kJkkkJ...
  ..kkJJJJjj..  ..kkJJJJjj..  ..kRJuuJRj..  .kJJJJJJJJj.  ...kJJJJj...  ..kkkkkJJj..
  wwwwwweeeedd  ..44443333..  ..JJJjjjjj..  .JJjjjjjjjj.  kkkkJJJJjjjj  ..kJJJJJjj..
`,
);
const COATS = ['kJj', 'pRr', 'YyO', 'hGg', 'nVv', 'w43'];

const DIE_PX = 26;
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** `turn` is in radians. A tumbling die is smaller, to keep its corners inside the picture. */
function die(face: number, turn = 0): Picture {
  const side = turn ? 21 : 24;
  const turned = (x: number, y: number): [number, number] => [
    x * Math.cos(turn) + y * Math.sin(turn),
    y * Math.cos(turn) - x * Math.sin(turn),
  ];
  const box = roundedBox(side, side, 4.5);
  const rings = [flat(P.ink), [P.white, P.slate3], [P.white, P.slate4]] as const;
  const pips = [...(PIPS[face - 1] ?? '')].map((place) => [(Number(place) % 3) - 1, Math.floor(Number(place) / 3) - 1]);
  const gap = turn ? 4.6 : 5;
  const paint = (x: number, y: number): number => {
    const [across, down] = turned(x, y);
    const isPip = pips.some(([i = 0, j = 0]) => Math.hypot(across - i * gap, down - j * gap) < (face === 1 ? 3 : 1.9));
    if (!isPip) return P.white;
    return face === 1 ? P.red2 : P.slate0;
  };
  return bevelled(DIE_PX, DIE_PX, (x, y) => box(...turned(x, y)), rings, paint);
}

const CORNER = sketch(`
  wwwwwww
  w......
  w......
  w......
  w......
  w......
  w......
`);

const POINTER = sketch(`
  wYYYYYy
  .YYyyO.
  ..yyO..
  ...O...
`);

function corners(name: string, corner: Picture): Sheet {
  const top = cutOut(corner);
  return { [`${name}-top`]: top, [`${name}-bottom`]: top.map((_, x, y) => top.get(x, top.height - 1 - y)) };
}

export function drawPieces(): Sheet {
  const pawns = Object.values(HATS).map((hat, seat) => {
    const figure = new Picture(14, 21).stamp(compose(21, [PAWN, 1, 8], [hat, 1, 1]));
    return inked(recoloured(figure, 'kJj', COATS[seat] ?? ''));
  });
  const head = (pawn: Picture): Picture => inked(new Picture(14, 14).stamp(new Picture(14, 13).stamp(pawn)));
  const faces = [1, 2, 3, 4, 5, 6];
  const tumbling = [3, 5, 2, 6].map((face, frame) => die(face, 0.3 + frame * 0.33));
  return {
    ...numbered('pawn', pawns),
    ...numbered(
      'face',
      pawns.map((pawn) => head(pawn.map((colour) => (colour === P.ink ? undefined : colour)))),
    ),
    ...numbered(
      'die',
      faces.map((face) => die(face)),
    ),
    ...numbered('tumble', tumbling),
    pointer: cutOut(POINTER),
    ...corners('occupied', CORNER),
    ...corners('mover', recoloured(CORNER, 'w', 'y')),
  };
}
