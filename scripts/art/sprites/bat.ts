import type { Sheet } from '../picture.ts';
import { CELL, cutOut, numbered, sketch, sprite, strip } from './drawing.ts';

/** The walker's red, glare and fangs, so that it is known for a foe at once. */
const BODY = sketch(`
  p......R
  pp....Rr
  pRppRRRr
  p#RRRR#r
  pY#RR#Yr
  RYYRRYYr
  RRRRRRRr
  Rw####wr
  .wrRRrw.
  ..rrrq..
  ..4..4..
`);

/** The left wing. */
const WINGS = strip(
  ['up', 'level', 'down', 'folded'],
  `
  w.....  ......  ......  ......
  pp....  ......  ......  ......
  pRp...  ......  ......  ......
  pRRp..  ......  ......  ..w...
  pRrR..  ..w...  ......  .ppp..
  RrrR..  .ppp..  ......  .pRRp.
  R.rrR.  pRRRpp  ......  pRrrRp
  ..rrRR  pRrRrR  ...ppp  Rr.rrR
  ...rrr  RrrRrr  .wpRRR  R...rr
  ...r.r  R.rR.r  .pRrrr  ......
  ......  R..R..  pRrRrr  ......
  ......  ......  pRrR..  ......
  ......  ......  Rr.R..  ......
  ......  ......  R.....  ......
  ......  ......  R.....  ......
`,
);

/** The downstroke lifts the body. */
const BEAT = [
  [WINGS.up, 5],
  [WINGS.level, 5],
  [WINGS.down, 4],
  [WINGS.folded, 4],
] as const;

export function drawBat(): Sheet {
  const frames = BEAT.map(([wing, top]) =>
    sprite([wing, 1, 2], [wing.mirrored(), CELL - 1 - wing.width, 2]).stamp(cutOut(BODY), 5, top - 1),
  );
  return numbered('bat', frames);
}
