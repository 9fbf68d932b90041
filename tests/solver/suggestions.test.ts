import { expect, test } from 'vitest';
import { checkLevel } from '../../app/solver/check-level.ts';
import { suggestionsFor, withEdit } from '../../app/solver/suggestions.ts';
import { board, FLOOR, levelIn, sampleLevel } from '../support/boards.ts';

const suggest = (level) => suggestionsFor(level, checkLevel(level));

test.each([
  ['gallery-too-far', sampleLevel('gallery-too-far')],
  ['corridor', sampleLevel('corridor')],
  ['gap', sampleLevel('gap')],
  ['one-lever-short', levelIn('rules-2/one-lever-short.txt')],
  ['a gap among barrels', board('.......V', '', 'X.K....D', '---.----')],
])('each edit for %s is in a cell of its own, and makes it beatable', (_, level) => {
  const edits = suggest(level);
  expect(edits.length).toBeGreaterThan(0);
  expect(new Set(edits.map(({ column, row }) => `${column} ${row}`)).size).toBe(edits.length);
  expect(edits.length).toBeLessThanOrEqual(3);
  for (const edit of edits) expect(checkLevel(withEdit(level, edit)).verdict).toBe('beatable');
});

test('deleting the obstacle comes last, and is not offered in disguise', () => {
  const tunnel = suggest(board(FLOOR, FLOOR, 'XKW.D', FLOOR));
  expect(tunnel.filter(({ column, row }) => column === 2 && row === 18)).toEqual([{ column: 2, row: 18, symbol: '0' }]);
  const symbols = suggest(board('XK.-D', FLOOR)).map(({ symbol }) => symbol);
  expect(symbols.at(-1)).toBe('0');
  expect(symbols.slice(0, -1)).toContain('H');
});

test('there are none for a level that can be won, or that no one cell mends', () => {
  expect(suggest(sampleLevel('stroll'))).toEqual([]);
  expect(suggest(board(FLOOR, FLOOR, 'XK---D', FLOOR))).toEqual([]);
});

test('under the third rules, each suggestion brings the robot to the door', () => {
  const level = levelIn('rules-3/left-behind.txt');
  const edits = suggestionsFor(level, checkLevel(level));
  expect(edits.length).toBeGreaterThan(0);
  for (const edit of edits) expect(checkLevel(withEdit(level, edit)).verdict).toBe('beatable');
});
