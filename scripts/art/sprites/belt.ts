import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { CELL, numbered, sketch } from './drawing.ts';
import { type Ends, RUN_SEGMENTS } from './runs.ts';

/** One repeat of the belt, half a cell wide, so that even a lone cell always shows a whole chevron. */
const REPEAT = sketch(`
  ww44444w11
  3333333211
  2222222211
  ##########
  iiiiiiiiii
  jwwKijjjjj
  jjwwKijjjj
  jjjwwKijjj
  jjjjwwKijj
  jjjjjwwKij
  jjjjjwwKij
  jjjjwwKijj
  jjjwwKijjj
  jjwwKijjjj
  jwwKijjjjj
  iiiiiiiiii
  ##########
  3333333311
  2222222211
  ##########
`);

/** Four frames cover one repeat, as evenly as whole pixels allow. */
const SHIFTS = [0, 2, 5, 7];
/** From this row down it is the belt's underside, which runs back. */
const RETURN_ROW = 17;

/** The tread wraps round the left end. Red marks what is cut away. */
const CAP = sketch(`
  RR#..
  R#w..
  #w4..
  #43#.
  #4#..
  #4#..
  #1#..
  #4#..
  #3#..
  #3#..
  #3#..
  #3#..
  #1#..
  #3#..
  #3#..
  #3#..
  #23#.
  #22..
  R#2..
  RR#..
`);

function belt({ left, right }: Ends, shift: number): Picture {
  const picture = new Picture(CELL, CELL).map((_, x, y) =>
    REPEAT.get((x + CELL + (y < RETURN_ROW ? -shift : shift)) % REPEAT.width, y),
  );
  if (left) picture.stamp(CAP);
  if (right) picture.stamp(CAP.mirrored(), CELL - CAP.width);
  return picture.map((colour) => (colour === PALETTE.red2 ? undefined : colour));
}

export function drawBelts(): Sheet {
  const sheet: Sheet = {};
  for (const [segment, ends] of Object.entries(RUN_SEGMENTS)) {
    const frames = SHIFTS.map((shift) => belt(ends, shift));
    Object.assign(sheet, numbered(`belt-${segment}`, frames));
  }
  return sheet;
}
