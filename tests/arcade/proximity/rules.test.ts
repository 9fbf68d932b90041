import { expect, test } from 'vitest';
import { neighbours } from '../../../app/arcade/proximity/hex-grid.ts';
import { positionAfter, STANDARD, startingPosition } from '../../../app/arcade/proximity/position.ts';
import { referee } from '../../../app/arcade/proximity/referee.ts';

/** Blue's tiles are positive and red's negative. */
function drawn(...rows) {
  const cells = rows.map((row) => row.trim().split(/ +/).map(Number));
  const options = { columns: cells[0].length, rows: rows.length, tiles: 'chosen' };
  return { ...startingPosition(options, 1), cells: cells.flat(), bags: [[10], [10]] };
}

const places = (x, y) => neighbours(STANDARD, [x, y]).join(' ');

test('neighbours come as E, SE, SW, W, NW, NE, with odd rows to the right', () => {
  expect(places(3, 2)).toBe('4,2 3,3 2,3 2,2 2,1 3,1');
  expect(places(3, 3)).toBe('4,3 4,4 3,4 2,3 3,2 4,2');
  expect(places(0, 0)).toBe('1,0 0,1 -1,-1 -1,-1 -1,-1 -1,-1');
  expect(places(11, 9)).toBe('-1,-1 -1,-1 -1,-1 10,9 11,8 -1,-1');
});

test('own tiles gain up to 20, strictly lower ones change sides, and nothing chains', () => {
  const before = drawn('-1  -9   20', '  -10   0   19', '-2   3  -11');
  const after = drawn('-1   9   20', '  -10  10   20', '-2   4  -11');
  expect(positionAfter(before, [1, 1, 10]).cells).toEqual(after.cells);
});

test('red plays by the same rule', () => {
  const before = { ...drawn('0 9 -20', ' 10 0 -3', '0 0 0'), side: 1 };
  expect(positionAfter(before, [1, 1, 10]).cells).toEqual(drawn('0 -9 -20', ' 10 -10 -4', '0 0 0').cells);
});

test.each([
  ['5 -4 0', undefined],
  ['9 -4 -4', { winner: 0 }],
  ['8 -4 -4', { winner: 1 }],
  ['5 3 -4 -4', { winner: null }],
])('the row %s has the result %o', (row, result) => {
  expect(referee.resultOf(drawn(row))).toEqual(result);
});

test('each bag has three of each value, shuffled by the seed', () => {
  const { bags, side } = startingPosition(STANDARD, 1);
  const three = Array.from({ length: 60 }, (_, index) => Math.floor(index / 3) + 1);
  for (const bag of bags) expect(bag.toSorted((a, b) => a - b)).toEqual(three);
  expect(new Set([...bags, ...startingPosition(STANDARD, 2).bags].map(String)).size).toBe(4);
  expect(side).toBe(0);
});

test('other boards have tiles in proportion, the same for both', () => {
  const { bags } = startingPosition({ columns: 3, rows: 3, tiles: 'chosen' }, 1);
  expect(bags.map(String)).toEqual(['3,7,11,15,19', '3,7,11,15,19']);
});

test('a chosen tile may be any that is left in the bag', () => {
  let position = startingPosition({ columns: 3, rows: 3, tiles: 'chosen' }, 1);
  expect(referee.legalMoves(position)).toHaveLength(9 * 5);
  position = positionAfter(positionAfter(position, [0, 0, 19]), [2, 2, 3]);
  expect(referee.objectionTo(position, [1, 1, 19])).toBe('There is no 19 in the bag.');
  expect(referee.objectionTo(position, [1, 1, 3])).toBeUndefined();
});
