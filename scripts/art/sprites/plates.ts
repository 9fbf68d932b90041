import type { Picture, Sheet } from '../picture.ts';
import { recoloured, sketch, sprite, strip } from './drawing.ts';
import { dyed, LEVER_COLOURS } from './lever-colours.ts';

const CAPS = strip(
  ['up', 'down'],
  `
  ..wwpppppppppR..  ................
  .wpRRRRRRRRRRRr.  ................
  .RRrrrrrrrrrrrq.  ................
  ......4332......  ................
  ......4332......  .wwwwwpppppppppR
`,
);

/** This part is set into the floor, where nothing that rests on the plate can hide it. */
const HOUSING = sketch(`
  ww4444444444444443
  432100000000001232
  .3210000000000122.
  ..21000000000012..
  ...100000000001...
  ...100000000001...
  ...100000000001...
  ....1000000001....
`);

const LAMPS = strip(
  LEVER_COLOURS,
  `
  ...pp...  ..pppp..  ...pp...
  ...pR...  .ppRRRR.  ...pR...
  ..pRRR..  .pR..RR.  .pppRRR.
  ..pRRR..  .pR..RR.  .RRRRRR.
  .pRRRRR.  .pRRRRR.  ...RR...
  .RRRRRR.  ..RRRR..  ...RR...
`,
);

function plate(cap: Picture, housing: Picture, lamp: Picture): Picture {
  return sprite([cap, 2, 6], [housing, 1, 11], [lamp, 6, 12]);
}

export function drawPlates(): Sheet {
  const sheet: Sheet = {};
  const lit = recoloured(HOUSING, '01234', 'rrRRp');
  for (const colour of LEVER_COLOURS) {
    const lamp = LAMPS[colour];
    sheet[`plate-${colour}-up`] = dyed(plate(CAPS.up, HOUSING, lamp), colour);
    sheet[`plate-${colour}-down`] = dyed(plate(CAPS.down, lit, recoloured(lamp, 'pR', 'ww')), colour);
  }
  return sheet;
}
