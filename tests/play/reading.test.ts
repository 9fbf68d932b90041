import { expect, test } from 'vitest';
import { KINDS } from '../../app/game/elements/table.ts';
import { Narrator, wordsOfRefusal } from '../../app/play/reading/narrator.ts';
import { wordsOfOrder } from '../../app/play/reading/order-words.ts';
import { inventoryOf, wordsOfCell, wordsOfRun } from '../../app/play/reading/thing-words.ts';
import { linkedTo, thingsAt } from '../../app/play/reading/things.ts';
import { second } from '../support/boards.ts';
import { Hands } from './clicking-player.ts';

const FLOOR = '------------';
const hands = (...rows) => new Hands(second(...rows));
const read = ({ game }, column, row) => wordsOfCell(game.stage, { column, row }).join(' ');

function litBy({ game: { stage } }, column, row) {
  return linkedTo(stage, thingsAt(stage, { column, row })[0]).map(({ cell }) => cell.column);
}

function narrated(...rows) {
  const player = hands(...rows);
  const narrator = new Narrator(player.game);
  return { player, narrator, tell: () => narrator.tell(player.pilot.planner.orders()).join(' ') };
}

test.each(KINDS.map(({ legend, symbol }) => [legend, symbol]))('%s names itself in a whole sentence', (_, symbol) => {
  expect(read(hands(`..${symbol}.X`, FLOOR), 2, 18)).toMatch(/^[A-Z][^{}]+\.$/);
});

test('a lever and its blocks light each other, a portal its twin, and a plank its own bridge', () => {
  const player = hands('X1.2.R.rY@&@&', '--==-=-------');
  expect([litBy(player, 1, 18), litBy(player, 5, 18), litBy(player, 3, 18)]).toEqual([[5, 7], [1, 7], [8]]);
  expect([litBy(player, 9, 18), litBy(player, 12, 18), litBy(player, 2, 19)]).toEqual([[11], [10], [3]]);
});

test('a cell is read as it is now, and a colour always comes with its shape', () => {
  const player = hands('XK1RC.W.M.D', FLOOR);
  expect(read(player, 3, 18)).toBe('A red triangle block, now shut.');
  expect(read(player, 9, 18)).toBe('Air, with a floor under it. In reach of: Walker.');
  for (const column of [2, 4, 5]) player.click(column, 18);
  expect([1, 2, 3, 4, 6].map((column) => read(player, column, 18))).toEqual([
    'Air, with a floor under it.',
    'A red triangle lever. Passing it swaps 1 block.',
    'A red triangle block, now open.',
    'Air, with a floor under it.',
    'A crate. He can push it or stand on it, but never pull it. Spikes. They hurt, unless a crate covers them.',
  ]);
});

test('the list gives what matters most first, and a ladder or a floor as one thing', () => {
  const { stage } = hands('.H..K', '.H---', 'XH.C.D', '------', '------').game;
  const { things, floors } = inventoryOf(stage);
  expect([...things, ...floors].map(wordsOfRun)).toEqual([
    'Key: row 16, column 5',
    'Door, locked: row 18, column 6',
    'Crate: row 18, column 4',
    'Ladder: column 2, rows 16 to 18',
    'Ground: row 17, columns 3 to 5',
    'Ground: row 19, columns 1 to 6',
  ]);
});

test.each([
  [['X.C..', FLOOR], 2, 18, 'Push the crate to the right.'],
  [['1.X', FLOOR], 0, 18, 'Throw the lever, going left.'],
  [['X', '--==-'], 2, 19, 'Go right off the bridge, and let it fall.'],
  [['X', '--==-'], 2, 18, 'Go right onto the bridge. It falls when he leaves it.'],
  [['X@-.@', FLOOR], 1, 18, 'Go right into the portal.'],
  [['X', '->>---'], 1, 18, 'Go right onto the belt. He cannot walk back.'],
  [['X', '-', '.', FLOOR], 1, 16, 'Drop off to the right. He cannot walk back.'],
  [['X', FLOOR], 3, 18, 'Walk here.'],
])('a click on %j is put into words', (rows, column, row, words) => {
  expect(wordsOfOrder(hands(...rows).ordersAt(column * 20 + 10, row * 20 + 10)[0])).toBe(words);
});

test('the narrator tells each step, each change with what it did, and what an undo puts back', () => {
  const { player, narrator, tell } = narrated('.H...RR', 'XH1C..KD', '----.-------', FLOOR);
  expect(narrator.hasNews).toBe(false);
  player.tap('right').wait(10);
  expect(tell()).toBe(
    'Ricky: row 18, column 2. At: Ladder. He can go left, up. Next to him: Throw the lever, going right.',
  );
  player.tap('right').wait(10);
  expect(tell()).toMatch(/^Lever thrown\. Now Red block, open: row 17, columns 6 to 7\. Ricky: row 18, column 3\./);
  const before = player.game.snapshot();
  player.tap('right').wait(10);
  expect(tell()).toMatch(/^Crate pushed\. Now Crate: row 19, column 5\. Ricky/);
  expect(narrator.hasNews).toBe(false);
  player.game.restore(before);
  expect(tell()).toMatch(/^Now Crate: row 18, column 4\. Ricky: row 18, column 3\./);
});

test('the narrator tells of a bridge, a key and the door', () => {
  const { player, tell } = narrated('X..K.D', '-==---');
  player.click(1, 19);
  expect(tell()).toMatch(
    /^The bridge fell\. He took a key\. Now Door, open: .* Gone: Bridge: row 20, columns 2 to 3\./,
  );
  player.click(5, 18);
  expect(tell()).toBe('Ricky went through the door.');
});

test('an arrow that does nothing says why', () => {
  expect(wordsOfRefusal(hands('XR', FLOOR).game.stage, 'right', false)).toBe(
    'He cannot go right. There: Red block, shut.',
  );
});
