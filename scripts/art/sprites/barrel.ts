import { PALETTE } from '../palette.ts';
import type { Picture, Sheet } from '../picture.ts';
import { CELL, cutOut, type Layer, numbered, sketch, sprite, strip } from './drawing.ts';

/** An eighth of a turn apart, each drawn by itself so that the light stays top left. */
const BARRELS = strip(
  ['upright', 'leaning', 'lying', 'falling'],
  `
  ...eeeeeddc...  ......4eed....  ..............  ....eeed4.....
  ..ecbbbbbbcb..  ....eew4bbd...  ...weeeeee4...  ...ebbdw4ed...
  ..deeedddccb..  ...eeedw4bbd..  .eeweeeeed4dd.  ..ebbdw4eddc..
  .4ww444433321.  ..eedceed4bbc.  edc4cccccc3ccc  .ebbdw4edcddc.
  .eecedcddbcbb.  .eedceedcd3bbc  ebe4eeeddd3ddc  ebbd44edcddcb.
  .eecedcddbcbb.  .4dceedcddc3cb  ebd4dddddd3dcb  ebd44edcddcbc3
  .eecedcddbcbb.  4w4eedcddcbc32  ebc4cccccc3bbb  ed44edcddcbc32
  .eecedcddbcbb.  ed44dcddcbccb2  dbd4dddddd3dcb  444edcddcbc32b
  .edcddcdcbcbb.  eed43ddcbccbb.  dbd3ddddcc2ccb  .4edcddcbc32bb
  .edcddcdcbcbb.  ddcd33cbccbba.  dbb3bbbbbb2bba  .ddcddcbc32bba
  .4w4443332221.  .cddc33ccbba..  dcc3cccccb2bba  ..cddcbc22bba.
  ..dcdcbccbba..  ..dcbc22bba...  .cb2bbbbbb2aa.  ...dcbc22bba..
  ..dcdcbccbba..  ...bcbb22a....  ...2bbbbaa1...  ....bb22bba...
  ...bcbbbbaa...  ....bbaa......  ..............  ......2baa....
`,
);

const GANTRY = sketch(`
  4yy11yy11yy11yy113
  4y11yy11yy11yy11y3
  444444333333333322
`);

/** The left jaw of the grab that holds the next barrel. */
const JAWS = strip(
  ['shut', 'open'],
  `
  .w4....  .w4....
  w4.....  w4.....
  w3.....  w3.....
  w3.....  w3.....
  43.....  43.....
  43.....  43.....
  443....  43.....
  .443...  43.....
  ..4443.  443....
  ...333.  .33....
`,
);

const WARNING = sketch(`
  ...pppppppR...
  ...pRRwwRRr...
  ...pRRwwRRr...
  ...pRRwwRRr...
  ...pRRwwRRr...
  ppppRRwwRRRRRr
  .pRRRRRRRRRRr.
  ..pRRRwwRRRr..
  ...RRRwwRRr...
  ....RRRRRr....
  .....RRRr.....
  ......Rr......
`);

function dropper(jaw: Picture, ...load: readonly Layer[]): Picture {
  const [left, right] = [cutOut(jaw), cutOut(jaw.mirrored())];
  return sprite(...load, [GANTRY, 1, 0])
    .stamp(left, 0, 3)
    .stamp(right, CELL - right.width, 3);
}

export function drawBarrels(): Sheet {
  // Without the red rim, a barrel is lost against earth and timber.
  const tumbling = Object.values(BARRELS).map((barrel) => sprite([barrel, 3, 3]).outlined(PALETTE.red3));
  return {
    dropper: dropper(JAWS.shut, [BARRELS.lying, 3, -1]),
    'dropper-open': dropper(JAWS.open),
    ...numbered('barrel', tumbling),
    'barrel-warning': sprite([WARNING, 3, 3]).outlined(PALETTE.gold3),
  };
}
