import { sketch, strip } from './drawing.ts';

/** As wide as a crate and as flat on top, since it is stood on. The screen is off centre, which turns it to the right. */
export const HEAD = sketch(`
  .wwwwwwwwwwwwwwww.
  wwwwwwwwwwwwwwwwwK
  wwKKKkiiiiiiiiiikK
  wKKKKiiiiiiiiiiiik
  KyyOKiiiiiiiiiiiik
  KyYOKiiiiiiiiiiiik
  KOOoKiiiiiiiiiiiik
  KKKKKiiiiiiiiiiiik
  KKKKKiiiiiiiiiiiik
  kKKKKkiiiiiiiiiikk
  .kkkkkkkkkkkkkkkJ.
`);

/** What the screen shows. */
export const FACES = {
  ...strip(
    ['smile', 'blink', 'up', 'down', 'eager', 'joy', 'patient'],
    `
    ............  ............  ............  ............  ............  ............  ............
    ..wK....wK..  ............  ..ww....ww..  ............  ...wK....wK.  ..KK....KK..  ............
    ..KK....KK..  ............  ..KK....KK..  ............  ...KK....KK.  .K..K..K..K.  .JJJ....JJJ.
    ..KK....KK..  .KKK....KKK.  ..jj....jj..  ..jj....jj..  ...KK....KK.  .K..K..K..K.  ..KK.....KK.
    ............  ............  ............  ..wK....wK..  ............  ............  ..kk.....kk.
    .nn.k..k.nn.  .nn.k..k.nn.  .nn..kk..nn.  ..KK....KK..  ..nn.kkkk.n.  .nn.KKKK.nn.  ............
    .....kk.....  .....kk.....  .....kk.....  .....kk.....  ......kk....  .....KK.....  .....kkk....
    ............  ............  ............  ............  ............  ............  ............
  `,
  ),
  ...strip(
    ['alarm', 'squeezed', 'sad', 'calling', 'asleep', 'broken'],
    `
    ............  ............  ............  ............  ............  ............
    ..ww....ww..  .KK......KK.  ...K....K...  ...K....K...  ............  .p.p....p.p.
    .w..w..w..w.  ...KK..KK...  ..KK....KK..  ..KK....KK..  ............  ..p......p..
    .w..w..w..w.  .KK......KK.  .KKK....KKK.  .KKK....KKK.  ............  .p.p....p.p.
    ..ww....ww..  ............  .J..........  .....kk.....  .k..k..k..k.  ............
    .....kk.....  .nn.kkkk.nn.  .J...kk.....  .J..kkkk..J.  ..kk....kk..  ............
    .....kk.....  ............  ....k..k....  ....kkkk....  ............  ....rrrr....
    ............  ............  ............  ............  ............  ............
  `,
  ),
};

/** With the arms drawn in. */
export const BODIES = strip(
  ['rest', 'swung', 'counterSwung', 'out', 'propping', 'reaching'],
  `
  ..................  ..................  ..................  wK..............wK  .wK............wK.  ................wK
  ...43kJJJJJJj32...  ..443kJJJJJJj3.wK.  ....3kJJJJJJj32...  KK443kJJJJJJj333Kk  .4443kJJJJJJj3332.  ...43kJJJJJJj333Kk
  ..wK.kJJJYyJj.wK..  wK...kJJJYyJj.3Kk.  ....4wKJJYyJj.....  .....kJJJYyJj.....  .....kJJJYyJj.....  ..wK.kJJJYyJj.....
  ..Kk.JJJJyOjj.Kk..  Kk...JJJJyOjj.....  .....KkJJyOjj.....  .....JJJJyOjj.....  .....JJJJyOjj.....  ..Kk.JJJJyOjj.....
`,
);

export const LEGS = {
  ...strip(
    ['stand', 'stride', 'passNear', 'strideFar', 'passFar'],
    `
    ......4...3.......  ..................  ......4...33......  ..................  ......44..3.......
    .....Yyy.yyO......  ..yO.4.....3.yO...  ......4....yyO....  ..Oo.3.....4.Yy...  ....Yyy...3.......
    .....yOOO.OOo.....  ...yO.......yO....  .....YyyO.........  ...Oo.......YyO...  .........yyOo.....
  `,
  ),
  ...strip(
    ['tap', 'bent', 'tucked', 'kick', 'heels'],
    `
    ......4...3..O....  ..................  ....Yy4...3yO.....  ...y..4...3.......  .......4...3......
    .....Yyy..3yO.....  ...Yyy4....3yyO...  ....yO.....Oo.....  ...yO4....3.......  ........4.y.3.O...
    .....yOOO.yO......  ...yOOO....OOOo...  ..................  ..........yyO.....  ........yO..yO....
  `,
  ),
};

/** It stands in the cell above, so it is a picture of its own, and is left off under a load or a ceiling. */
export const ANTENNAS = strip(
  ['up', 'swaying', 'trailing', 'drooping', 'lit'],
  `
  ....Yy..  .....Yy.  ........  ........  ...YwwY.
  ....yO..  .....yO.  .Yy.....  ........  ...YwwY.
  ....4...  .....4..  .yO4....  ..44....  ....4...
  ....4...  ....4...  ....4...  Oo..4...  ....4...
  ...443..  ...443..  ...443..  oo.443..  ...443..
`,
);
