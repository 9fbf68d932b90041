import { expect, test } from 'vitest';
import { second } from '../support/boards.ts';
import { inspect } from './lost-star-standards.ts';

const levelOf = (grid) => second(...grid);
const faultsOf = (...rows) => {
  const grid = [...Array(20 - rows.length).fill(''), ...rows].map((row) => row.padEnd(20, '0'));
  return inspect(levelOf(grid), 10).faults;
};
const FLOOR = '-'.repeat(20);

test('a sound level has no fault', () => {
  expect(faultsOf('X0$0K0D', FLOOR)).toEqual([]);
});

test.each([
  ['beatable', 'X0$0KWD', FLOOR],
  ['fair gems', 'X000K0D0W$', FLOOR],
  ['tidy', 'X1$0K0D', FLOOR],
  ['safe start', '0X$0K0D', '->>>----------------'],
  ['a wrong change loses', 'X1R2Y3T$K0D', FLOOR],
  ['few idle things', 'X0$0K0D0C0C0C', FLOOR],
])('"%s" can be failed', (standard, ...rows) => {
  expect(faultsOf(...rows)).toContain(standard);
});

test('slack is held to what is asked', () => {
  const level = levelOf([...Array(18).fill(''), 'X$0F0KD', FLOOR].map((row) => row.padEnd(20, '0')));
  const { slackTicks } = inspect(level, 0).check;
  expect([slackTicks, slackTicks + 1].map((least) => inspect(level, least).faults)).toEqual([[], ['slack']]);
});
