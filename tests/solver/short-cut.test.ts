import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { trailOf } from '../../app/picture/trail.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { shortCutOf } from '../../app/solver/short-cut.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { FLOOR, second } from '../support/boards.ts';

function played(level, moves) {
  const game = GameController.forLevel(level);
  const changeCount = trailOf(game, moves).changes.length;
  return { outcome: game.outcome, changeCount };
}

test.each([
  ['with no enemy', ''],
  ['past a flame', '.......F'],
])('it is the win with the fewest changes, though the fastest makes more: %s', (_, top) => {
  const level = second(top, 'H-------------H', 'H.............H', 'HXK.1.R.....D.H', FLOOR);
  expect(played(level, solveLevel(level).moves).changeCount).toBe(1);
  const found = shortCutOf(level, 1, 1);
  expect(found.changeCount).toBe(0);
  expect(played(level, found.moves)).toEqual({ outcome: 'won', changeCount: 0 });
});

test('there is none for a win that made the fewest', () => {
  const level = second(FLOOR, 'XK.1.R.D', FLOOR);
  expect(checkLevel(level).changes).toBe(1);
  expect(shortCutOf(level, 1, 1)).toBeNull();
  expect(shortCutOf(level, 1, 3).changeCount).toBe(1);
});
