import { expect, test } from 'vitest';
import { idleThings } from '../../app/solver/idle-things.ts';
import { FLOOR, levelIn, second } from '../support/boards.ts';

const idleIn = (level) =>
  idleThings(level).map((cells) => cells.map(({ column, row }) => level.grid[row][column]).join(''));

test('each lever, crate, pair of portals and group of touching blocks is judged by itself', () => {
  expect(idleIn(second('Y......@.@', 'yY2C-1XRKD', FLOOR))).toEqual(['2', 'C', '@@', 'YyY']);
});

test('what only the gem needs is not idle', () => {
  expect(idleIn(second('....1', '---H-', '$R.HXKD', FLOOR))).toEqual([]);
});

test('nothing is called idle in a level that uses it all, or that cannot be won', () => {
  expect(['one-crate-twice', 'one-lever-short'].flatMap((name) => idleIn(levelIn(`rules-2/${name}.txt`)))).toEqual([]);
});
