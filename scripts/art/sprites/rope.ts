import { Picture, type Sheet } from '../picture.ts';
import { CELL, compose, cutOut, inked, sketch } from './drawing.ts';

const TWIST = sketch(`
  weed
  edce
`);

/** A ring on an iron plate, and the knot with its loose tail. */
const TIE = sketch(`
  .....w3
  wec4443
  edcw.43
  ecb4332
  .ed..43
  .dc..32
  ed.....
  d.e....
`);

export function drawRope(): Sheet {
  const strand = new Picture(CELL, TWIST.height).map((_, x, y) => TWIST.get(x % TWIST.width, y));
  const rope = inked(compose(CELL, [strand, 0, 1]));
  const tie = compose(CELL, [cutOut(TIE), CELL - TIE.width - 1, -1]);
  return {
    rope,
    'rope-end': compose(CELL, [rope, 0, 0], [tie, 0, 0]),
    'rope-single': compose(CELL, [rope, 0, 0], [tie, 0, 0], [tie.mirrored(), 0, 0]),
  };
}
