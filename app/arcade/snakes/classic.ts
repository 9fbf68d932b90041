import { Layout } from './layout.ts';
import { Ladder, Snake } from './squares.ts';

const LADDERS = { 3: 22, 9: 31, 15: 44, 28: 53, 40: 62, 56: 86, 70: 89, 80: 99 };
const SNAKES = { 17: 5, 34: 7, 43: 18, 66: 35, 69: 32, 83: 58, 93: 67, 97: 57 };

/** The board from the box: always the same, with snakes and ladders alone. */
export const CLASSIC_BOARD: Layout = new Layout({ columns: 10, rows: 10 }, [
  ...Object.entries(LADDERS).map(([foot, top]) => new Ladder(Number(foot), top)),
  ...Object.entries(SNAKES).map(([head, tail]) => new Snake(Number(head), tail)),
]);

/** A saved game spells its squares out, so this board is known by them. */
export function isClassic(layout: Layout): boolean {
  const describe = ({ columns, rows, squares }: Layout): string => JSON.stringify([columns, rows, squares]);
  return describe(layout) === describe(CLASSIC_BOARD);
}
