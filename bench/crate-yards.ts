// Levels with many arrangements of levers, bridges and crates. In each, all of them can be reached before the win.
import type { Level } from '../app/game/level.ts';
import { BOARD_CELLS } from '../app/game/rules.ts';

export function yard(name: string, ...rows: string[]): Level {
  const grid = [...Array(BOARD_CELLS - rows.length).fill(''), ...rows].map((row) =>
    row.replaceAll('.', '0').padEnd(BOARD_CELLS, '0'),
  );
  return { grid, rules: 2, name, author: '', hint: '', notes: '' };
}

const ROPE = 'H~~~~~~~~~~~~~~~~~~H';
const FLOOR = 'H------------------H';
/** A walker to wait for, and a lever for the door. */
const WAY_OUT = [
  'H.....$..........1.H',
  'H--H----==------H--H',
  'H..H..M.........H..H',
  '-H------------------',
  'XH...........K.R...D',
  '--------------------',
];

export const SMALL_YARD: Level = yard('The small yard', ROPE, 'H...C....C....H....H', FLOOR, ...WAY_OUT);

export const LARGE_YARD: Level = yard(
  'The large yard',
  ...[ROPE, 'H...C....C....H....H', FLOOR],
  ...[ROPE, 'H...C...H..C..H.C..H', FLOOR],
  ...WAY_OUT,
);

/** The door is walled in, but only a look at every arrangement could prove that no crate gets him there. */
export const PACKED_YARD: Level = yard(
  'The packed yard',
  ...Array.from({ length: 6 }, () => [ROPE, 'H.C..C..C..C..C..C.H', FLOOR]).flat(),
  'HXK.WDW............H',
  '--------------------',
);

/** The same under the third rules, with plates, their blocks and a robot. */
export const PACKED_ROBOT_YARD: Level = {
  ...yard(
    'The packed yard with a robot',
    ...[ROPE, 'H.C4.C.AC5.C..C6.C.H', 'H--R---y---Y---r---H'],
    ...Array.from({ length: 5 }, () => [ROPE, 'H.C4.C..C5.C..C6.C.H', 'H--R---y---Y---r---H']).flat(),
    'HXK.WDW............H',
    '--------------------',
  ),
  rules: 3,
};
