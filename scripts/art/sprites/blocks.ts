import { Picture, type Sheet } from '../picture.ts';
import { CELL, centred, cutOut, recoloured, sketch, sprite, strip } from './drawing.ts';
import { dyed, LEVER_COLOURS } from './lever-colours.ts';

const BLOCK = sketch(`
  wwpppppppppppppppR
  wppppppppppppppprq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  ppRRRRRRRRRRRRRRrq
  prrrrrrrrrrrrrrrrq
  Rqqqqqqqqqqqqqqqqq
`);

const LARGE_SHAPES = strip(
  LEVER_COLOURS,
  `
  ....ww....  ...wwww...  ....ww....
  ....ww....  .wwwwwwww.  ....ww....
  ...wwww...  .www..www.  ....ww....
  ...wwww...  www....www  ....ww....
  ..wwwwww..  ww......ww  wwwwwwwwww
  ..wwwwww..  ww......ww  wwwwwwwwww
  .wwwwwwww.  www....www  ....ww....
  .wwwwwwww.  .www..www.  ....ww....
  wwwwwwwwww  .wwwwwwww.  ....ww....
  wwwwwwwwww  ...wwww...  ....ww....
`,
);

const SMALL_SHAPES = strip(
  LEVER_COLOURS,
  `
  ..pp..  .pppp.  ..pp..
  ..pR..  pR..RR  ..pR..
  .pRRR.  p....R  pppRRR
  .pRRR.  p....R  RRRRRR
  pRRRRR  pR..RR  ..RR..
  RRRRRR  .RRRR.  ..RR..
`,
);

/** The top-left quarter. Each dash has a dark side for pale skies and a light one for caves, round a gauze. */
const DASHES = sketch(`
  ..........
  .pppp...pp
  .pqqq#.#qq
  .pq.#.#.#.
  .pq#.#.#.#
  ..#.#.#.#.
  ...#.#.#.#
  ..#.#.#.#.
  .pq#.#.#.#
  .pq.#.#.#.
`);

function outline(): Picture {
  const fold = (position: number): number => Math.min(position, CELL - 1 - position);
  return new Picture(CELL, CELL).map((_, x, y) => DASHES.get(fold(x), fold(y)));
}

function engraved(shape: Picture): Picture {
  return centred(recoloured(cutOut(shape), '#', 'q'));
}

export function drawBlocks(): Sheet {
  const sheet: Sheet = {};
  for (const colour of LEVER_COLOURS) {
    const shut = sprite([BLOCK, 1, 1], [engraved(LARGE_SHAPES[colour]), 0, 0]);
    sheet[`block-${colour}-shut`] = dyed(shut, colour);
    sheet[`block-${colour}-open`] = dyed(outline().stamp(engraved(SMALL_SHAPES[colour])), colour);
    sheet[`block-${colour}-flash`] = dyed(recoloured(shut, '#pRrq', 'Rwwwp'), colour);
  }
  return sheet;
}
