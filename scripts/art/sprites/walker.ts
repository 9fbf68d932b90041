import type { Sheet } from '../picture.ts';
import { numbered, sketch, sprite, strip } from './drawing.ts';

const BROW = sketch(`
  ...w..........w.
  ...ww........ww.
  ...wee.ppRR.wed.
  ....edppRRRRRd..
  .w4pp#RRRRRRRR#.
  ..4pRY##RRRR##r.
  ..RpRYYY#RR#YYr.
  w4RRRyYY#RRY#yr.
  .4RRRRrrRRRRrRr.
`);

const JAWS = strip(
  ['clenched', 'snarling'],
  `
  ..rRRRRw####wRr.  ..rRRR#w#ww#w#r.
  .w4rRR#w#ww#w#r.  .w4rRR########r.
  ...rrRRRRRRRrq..  ...rrR#w####wq..
  ....qrrrrrrqq...  ....qrrRRRrrq...
`,
);

const FEET = strip(
  ['apart', 'nearDown', 'crossed', 'farDown'],
  `
  ................  .....rq...qq....  ................  .....rq...qq....
  ...rr......rr...  ......Rr..rrr4..  .....Rr..rr.....  ....RRRw.rq.....
  ...RRRw....rrr4.  ......RRRw......  .....RRRwrrr4...  .........rrr4...
`,
);

export function drawWalker(): Sheet {
  const frames = Object.values(FEET).map((feet, index) => {
    const dip = index % 2 === 0 ? 1 : 0;
    const jaw = index < 2 ? JAWS.clenched : JAWS.snarling;
    return sprite([feet, 2, 16], [BROW, 2, 3 + dip], [jaw, 2, 12 + dip]);
  });
  return numbered('walker', frames);
}
