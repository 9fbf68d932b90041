import { Picture, type Sheet } from '../picture.ts';
import { CELL, centred, cutOut, inFolder, sketch, sprite } from './drawing.ts';
import { dyed, LEVER_COLOURS, SHAPES } from './lever-colours.ts';

/** The top-left quarter of an open block's dashes, made bolder to show against wood. */
const DASHES = sketch(`
  ppppp#..#p
  pRRRr#..#R
  pR###....#
  pR#.......
  pr#.......
  ##........
  ..........
  ..........
  ##........
  pR#.......
`);

const DOOR = sketch(`
  ..4443..
  .4bbbb3.
  4bccccb2
  4bcYycb2
  4bcyOcb2
  4bccccb2
  3bccccb2
`);

/** Bent flat, and squeezed out at both sides. */
const SPIKES = sketch(`
  w................w
  4w3............3w4
  .443..........344.
  211111211111211111
`);

const FLAME = sketch(`
  .O..............O.
  OyO............OyO
  211111211111211111
`);

/** They peer out through a gap between the planks. */
const EYES = sketch(`
  ############
  #YY######YY#
  #yY#Y##Y#Yy#
  ##yyy##yyy##
`);

/** Signs that are drawn over a crate, to show what it hides. */
export function drawCovered(): Sheet {
  const fold = (position: number): number => Math.min(position, CELL - 1 - position);
  const frame = (): Picture => new Picture(CELL, CELL).map((_, x, y) => DASHES.get(fold(x), fold(y)));
  const blocks = LEVER_COLOURS.map((colour) => [
    `block-${colour}`,
    dyed(frame().stamp(centred(cutOut(SHAPES[colour]))), colour),
  ]);
  return inFolder('covered', {
    ...Object.fromEntries(blocks),
    door: centred(cutOut(DOOR)),
    spikes: sprite([SPIKES, 1, 16]),
    flame: sprite([FLAME, 1, 17]),
    eyes: sprite([EYES, 4, 7]),
  });
}
