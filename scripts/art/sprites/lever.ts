import type { Picture, Sheet } from '../picture.ts';
import { numbered, sketch, sprite, strip } from './drawing.ts';
import { dyed, LEVER_COLOURS, SHAPES } from './lever-colours.ts';

const BASE = sketch(`
  ....pppppR....
  ..ppRRw4RRRr..
  .ppRRR43RRRrr.
  w4444443333332
`);

const RODS = strip(
  ['left', 'upright', 'right'],
  `
  ............  .....w3.....  ............
  ............  .....w3.....  ............
  w3..........  .....w3.....  ..........w3
  .w3.........  .....w3.....  .........w3.
  ..w3........  .....w3.....  ........w3..
  ..w43.......  .....w3.....  .......w43..
  ...w3.......  .....w3.....  .......w3...
  ....w3......  .....w3.....  ......w3....
`,
);

const THROWS = [
  [RODS.left, 1, 3],
  [RODS.upright, 6, 1],
  [RODS.right, 11, 3],
] as const;

/** The knob is the colour's shape, where it is largest and stands clear of everything else. */
function lever(knob: Picture): Picture[] {
  return THROWS.map(([rod, left, top]) => sprite([rod, 4, 7], [BASE, 3, 15], [knob, left, top]));
}

export function drawLevers(): Sheet {
  const sheet: Sheet = {};
  for (const colour of LEVER_COLOURS) {
    const frames = lever(SHAPES[colour]).map((frame) => dyed(frame, colour));
    Object.assign(sheet, numbered(`lever-${colour}`, frames));
  }
  return sheet;
}
