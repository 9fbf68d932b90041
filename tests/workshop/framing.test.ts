import { expect, test } from 'vitest';
import { frameOf, widenedTo } from '../../app/workshop/framing.ts';
import { EMPTY_GRID } from '../../app/workshop/level-editing.ts';
import { isInside } from '../../app/workshop/shapes.ts';
import { WHOLE_BOARD } from '../../app/workshop/tools.ts';

const dug = (left, top, right, bottom) =>
  EMPTY_GRID.map((air, row) =>
    [...air].map((open, column) => (isInside({ column, row }, { left, top, right, bottom }) ? open : '-')).join(''),
  );

test('a small room is framed by a square with ground to dig into, inside the board', () => {
  expect(frameOf(dug(5, 8, 14, 11))).toEqual({ left: 4, top: 4, right: 15, bottom: 15 });
  expect(frameOf(dug(0, 18, 2, 19))).toEqual({ left: 0, top: 10, right: 9, bottom: 19 });
  expect(frameOf(EMPTY_GRID)).toEqual(WHOLE_BOARD);
});

test('the frame stays still until the room or the cursor outgrows it', () => {
  const frame = frameOf(dug(5, 8, 14, 11));
  for (const grid of [dug(5, 5, 14, 11), dug(9, 9, 10, 10)]) expect(frameOf(grid, frame)).toEqual(frame);
  expect(frameOf(dug(5, 8, 15, 11), frame)).toEqual({ left: 4, top: 3, right: 16, bottom: 15 });
  expect(widenedTo(frame, { column: 4, row: 15 })).toEqual(frame);
  expect(widenedTo(frame, { column: 4, row: 16 })).toEqual({ left: 3, top: 4, right: 15, bottom: 16 });
  expect(frameOf(dug(5, 8, 14, 11), WHOLE_BOARD)).toEqual(WHOLE_BOARD);
});
