import { PALETTE } from '../palette.ts';
import type { Sheet } from '../picture.ts';
import { numbered, sketch, sprite, strip } from './drawing.ts';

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

const HOPPER = sketch(`
  4w4444444444444332
  2.32..........32.1
  .eeeeeeeeeeeeeddc.
  .d4dddddddddddc3b.
  ..bbbbbbbbbbbbba..
  ..edddddcddddccb..
  ...dcccbbccccbb...
  ...yy11yy11yO11...
  ...y11yy11yO11O...
`);

const FLAPS = strip(
  ['shut', 'open'],
  `
  .444444333332.  .43########32.
  .....3..2.....  .43........32.
  ..............  43..........32
  ..............  43..........32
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

export function drawBarrels(): Sheet {
  const tumbling = Object.values(BARRELS).map((barrel) => sprite([barrel, 3, 3]));
  return {
    dropper: sprite([HOPPER, 1, 0], [FLAPS.shut, 3, 9]),
    'dropper-open': sprite([HOPPER, 1, 0], [FLAPS.open, 3, 9]),
    ...numbered('barrel', tumbling),
    'barrel-warning': sprite([WARNING, 3, 3]).outlined(PALETTE.gold3),
  };
}
