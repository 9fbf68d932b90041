import { expect, test } from 'vitest';
import { CLASSIC_BOARD, isClassic } from '../../../app/arcade/snakes/classic.ts';
import { DEFAULT_CONFIG } from '../../../app/arcade/snakes/config.ts';
import { drawLayout } from '../../../app/arcade/snakes/draw-layout.ts';
import { HOUSE_RULES } from '../../../app/arcade/snakes/house-rules.ts';
import { Layout } from '../../../app/arcade/snakes/layout.ts';
import { describeProspects, logOf } from '../../../app/arcade/snakes/log.ts';
import { snakes } from '../../../app/arcade/snakes/snakes.ts';
import { Ladder, SpeedUp } from '../../../app/arcade/snakes/squares.ts';
import { playOut } from '../../../app/arcade/tabletop/play-out.ts';
import { makeSavedGame, parseSavedGame } from '../../../app/arcade/tabletop/saved-game.ts';

const seats = ['Ann', 'Bob'].map((name) => ({ name, who: 'computer' }));
const small = (rules, ...squares) => new Layout({ columns: 3, rows: 4 }, squares).under(rules);
const after = (options, dice, seated = seats.slice(0, 1)) =>
  dice.reduce((position, die) => snakes.after(position, die), snakes.start({ seed: 1, seats: seated, options }));

test('with an exact finish, a roll that is too high goes nowhere', () => {
  const board = small(['exact-finish'], new Ladder(2, 10));
  const stuck = after(board, [1, 3]);
  expect([stuck.pawns[0].square, logOf(stuck.happenings)[0].text]).toEqual([10, 'rolls 3, needs exactly 2 and stays']);
  expect(describeProspects(stuck)).toBe('win on 2');
  expect(snakes.referee.resultOf(after(board, [1, 3, 2]))).toEqual({ winner: 0 });
});

test('a pawn that stays uses up a doubled roll, and does not land on its square again', () => {
  const board = small(['exact-finish'], new Ladder(2, 10), new SpeedUp(11));
  expect(after(board, [1, 1, 1]).pawns).toEqual([{ square: 11, doubledRolls: 2 }]);
  expect(describeProspects(after(board, [1, 1]))).not.toContain('speed-up');
  expect(snakes.referee.resultOf(after(board, [1, 1, 1, 1, 1, 1]))).toEqual({ winner: 0 });
});

test('a six gives another roll only under that rule, and not after a win', () => {
  const { mover } = after(small([]), [], seats);
  const keepsTurn = (rules, dice) => after(small(rules), dice, seats).mover === mover;
  expect([keepsTurn(['six-again'], [6]), keepsTurn(['six-again'], [5]), keepsTurn([], [6])]).toEqual([
    true,
    false,
    false,
  ]);
  expect(after(small(['six-again']), [6, 6], seats).happenings.map(({ type }) => type)).toEqual([
    'roll',
    'walk',
    'win',
  ]);
});

test.each([[[]], [['exact-finish']], [['six-again']], [HOUSE_RULES]])(
  'classic games under %j end, and are saved and read whole',
  async (rules) => {
    for (let seed = 0; seed < 20; seed++) {
      const table = await playOut(snakes, { seed, seats, options: CLASSIC_BOARD.under(rules) });
      const read = parseSavedGame(snakes, table.toText());
      expect([isClassic(read.setup.options), read.setup.options.houseRules]).toEqual([true, rules]);
      expect(read.moves).toEqual(table.history.moves);
    }
  },
);

test('a saved game names only the rules that are on, and a rule that does not exist is refused', () => {
  const saved = (options) => makeSavedGame(snakes, { setup: { seed: 1, seats, options }, moves: [], played: 0 });
  expect(saved(CLASSIC_BOARD)).not.toContain('rules');
  const text = saved(CLASSIC_BOARD.under(HOUSE_RULES));
  expect(text).toContain('house rules: exact-finish, six-again\n');
  expect(parseSavedGame(snakes, text.replace('six-again', 'bounce')).problem).toMatchObject({
    line: 7,
    message: expect.stringContaining('"bounce"'),
  });
  expect(isClassic(drawLayout(DEFAULT_CONFIG, 1))).toBe(false);
});
