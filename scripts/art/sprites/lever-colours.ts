import type { Picture } from '../picture.ts';
import { recoloured, strip } from './drawing.ts';

export const LEVER_COLOURS = ['red', 'yellow', 'teal'] as const;
export type LeverColour = (typeof LEVER_COLOURS)[number];

/** Light to dark. Levers and blocks are drawn in red, and then dyed. */
const RAMPS: Readonly<Record<LeverColour, string>> = { red: 'pRrq', yellow: 'YyOo', teal: 'uTti' };

export function dyed(picture: Picture, colour: LeverColour): Picture {
  return recoloured(picture, RAMPS.red, RAMPS[colour]);
}

/** Triangle, ring and cross: they stay apart when small and without colour, and none is like a gem. */
export const SHAPES = strip(
  LEVER_COLOURS,
  `
  ...wp...  ..wppp..  ...wp...
  ...pR...  .wpRRRR.  ...pR...
  ..wpRR..  ppR..RRr  ...pR...
  ..pRRR..  pR....Rr  wpppRppp
  .ppRRRR.  pR....Rr  RRRRRRRr
  .pRRRRR.  pRR..pRr  ...Rr...
  ppRRRRRr  .RRppRr.  ...Rr...
  RRrrrrrr  ..rrrr..  ...Rr...
`,
);
