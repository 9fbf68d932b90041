import { sketch, strip } from './drawing.ts';

export const HAT = sketch(`
  .....wwwe.....
  ...wwwwwwee...
  ..wwwwwwweed..
  ..TuuTTTTTtt..
  wwwwwwweeeeedd
`);

export const FACES = strip(
  ['smile', 'blink', 'alarm', 'joy', 'hurt', 'back'],
  `
  .bbccbccsscs..  .bbccbccsscs..  .bbccbwwsswws.  .bbccbccsscs..  .bbccbccsscs..  ..bbbbbbbbbb..
  .bcdcSS#SS#S..  .bcdcSSSSSSS..  .bcdcSw#SSw#S.  .bcdcSS#SS#S..  .bcdcS#SSSS#..  ..cddcdccccb..
  .bSscSS#SS#S..  .bSscS##SS##..  .bSscSwwSSwwS.  .bSscSS#SS#S..  .bSscSS#SS#S..  .Scdccccccbbs.
  ..ssSpSSSSSSS.  ..ssSpSSSSSSS.  ..ssSSSSSSSSS.  ..ssSpSSSSSSp.  ..ssSS#SSSS#S.  .sccccbccbcbs.
  ...sSSSbSSbS..  ...sSSSbSSbS..  ...sSSSSqqSS..  ...sSSSqwwqS..  ...sSSSSrrSS..  ...bcbbcbbb...
  ....sSSSbbSs..  ....sSSSbbSs..  ....ssSSqrS...  ....sSSSrRSs..  ....ssSSrrSs..  .....ssss.....
`,
);

/** Scarf, jacket and rucksack. The near arm is drawn in; `bare` leaves it off for raised arms. */
export const TORSOS = strip(
  ['rest', 'armBack', 'armForward', 'bare'],
  `
  .dd.TuuuTTt...  .dd.TuuuTTt...  .dd.TuuuTTt...  .dd.TuuuTTt...
  dec#YyoyyTO...  dec#YyoyyTOS..  dec#yoYyySS...  dec#YYyyyTO...
  dcb#YyoyyyO...  decYyoyyyyOs..  dcb#yyoOOSs...  dcb#YyyyyyO...
  .bb#SSoOOOo...  .bSSoyyOOOo...  .bb#OOOoooo...  .bb#OOOOOOo...
`,
);

export const LEGS = strip(
  ['stand', 'stride', 'passNear', 'strideFar', 'passFar', 'kick', 'dangle'],
  `
  ....JJjjjj....  ..............  ....JJjjjj....  ..............  ....JJJjjj....  ....JJjjjjsrr.  ..RSJJjjjj....
  ....SS..ss....  ..rrsjj.JJS.R.  ...rrrSS......  ..RRSJJ.jjs.r.  ......ssRRp...  ...SS......r..  ..RR....ss....
  ....pRR.Rrr...  ...rr.....pRR.  ......pRR.....  ...RR.....Rrr.  ......rrr.....  ...pRR........  ........Rrr...
`,
);

/** The loose end of the scarf, streaming over the rucksack. */
export const SCARF_ENDS = strip(
  ['high', 'low'],
  `
  uT....  ......
  .TuuT.  ..uuT.
  ...TTt  uTTTTt
`,
);

export const ARMS = strip(
  ['up', 'out'],
  `
  SS...  .....
  Ss...  .....
  Yy...  SS...
  Yy...  Ss...
  .Yy..  Yyy..
  ..YyO  .YyyO
  ...yO  ...yO
`,
);

/** From behind, the left hand high. The other half of the cycle is the mirror image. */
export const CLIMBING = strip(
  ['reach', 'pull'],
  `
  SS..............  ................
  Ss..............  ................
  Yy..............  ................
  Yy..............  .SS.............
  .Yy.............  .Ss..........SS.
  .Yyy.........SS.  .Yy..........Ss.
  ..yyTuuuTTTt.Ss.  ..YyTuuuTTTtyyO.
  ....ybeeddbOyO..  ...yybeeddbOOO..
  ....ybdyycbOO...  ....ybdyycbO....
  ....ObccccbO....  ....ObccccbO....
  ....JJJjjjjj....  ....JJJjjjjj....
  ....SS...RRr....  .....SS..ss.....
  ....RRr.........  ....RRr..Rrr....
`,
);

export const SITTING = sketch(`
  .dd.TuuuTTt.....
  dec#YyoyyTO...R.
  dcbYyoyyOJjjspR.
  .bSSoOOJJJSSSRr.
`);

/** The near arm on a rope; the far one is its mirror image. A fist that grips is level with the rope. */
export const ROPE_ARMS = strip(
  ['wide', 'close', 'loose'],
  `
  SS.....  ..SS...  .......
  SS.....  ..SS...  .......
  Ss.....  ..Ss...  .......
  Yy.....  ..Yy...  .......
  Yy.....  .Yy....  .......
  Yy.....  .Yy....  SS.....
  Yy.....  .Yy....  Ss.....
  Yy.....  .Yy....  Yy.....
  Yy.....  .Yy....  Yy.....
  Yyy....  .Yy....  Yyy....
  .Yy....  .Yyy...  .Yy....
  .Yyy...  ..Yyy..  .Yyy...
  ..YyyO.  ...YyO.  ..YyyO.
  ....yO.  ....yO.  ....yO.
`,
);

/** From the scarf down, a row shorter than when he stands, to leave room for the rope above his hat. */
export const HANGING = strip(
  ['still', 'swaying', 'back', 'forward'],
  `
  ....TuuuTTt...  ....TuuuTTt...  ....TuuuTTt...  ....TuuuTTt...
  .dc#YYyyyTO...  .dc#YYyyyTO...  dc#YYyyyyT....  ..dc#YYyyTO...
  .bb#OOOOOOo...  .bb#OOOOOOo...  bb#OOOOOOo....  ..bb#OOOOOOo.r
  ....JJjjjj....  ....JJjjjj....  ..SJJjjjj.....  ......JJJjjsrr
  ....SS..ss....  .....SS.ss....  RRS..ss.......  ........SS.R..
  ....pR..Rr....  .....pR..Rr...  pR..rr........  .........pRR..
`,
);

export const STRAINING = sketch(`
  .bbccbccsscs..
  .bcdcS##SS##..
  .bSscSS#SS#S..
  ..ssSpSSSSSSS.
  ...sSSSqwwwq..
  ....sSSSSSSs..
`);

/** Slanting from the hips, with both palms flat against the cell's right edge. */
export const PUSHING = sketch(`
  ..............Ss
  .dd..TuuuTTtOOSs
  dec#YyYYYYYYy#SS
  dcb#yyoOOOOOOySS
  .b#OOOOoo.......
`);
