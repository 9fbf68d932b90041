import { expect, test } from 'vitest';
import { Layout } from '../../../app/arcade/snakes/layout.ts';
import { describeProspects, logOf } from '../../../app/arcade/snakes/log.ts';
import { startingPosition } from '../../../app/arcade/snakes/position.ts';
import { snakes } from '../../../app/arcade/snakes/snakes.ts';
import { Ladder, Reshuffle, Snake, SpeedUp } from '../../../app/arcade/snakes/squares.ts';
import { Chance } from '../../../app/arcade/tabletop/chance.ts';

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);
const start = (squares, seats = 1, seed = 1) =>
  startingPosition(new Layout({ columns: 5, rows: 8 }, squares), seats, Chance.of(seed));

/** A lone pawn's square after each of these dice. */
function path(squares, ...dice) {
  let position = start(squares);
  return dice.map((die) => {
    position = snakes.after(position, die);
    return position.pawns[0].square;
  });
}

test('a snake and a ladder act on landing, and not in passing', () => {
  expect(path([new Ladder(3, 20), new Snake(24, 2), new Snake(22, 1)], 2, 4, 2)).toEqual([20, 2, 4]);
});

test('a speed-up doubles three rolls, and a second one resets the count', () => {
  expect(path([new SpeedUp(2)], 1, 1, 1, 1, 1)).toEqual([2, 4, 6, 8, 9]);
  expect(path([new SpeedUp(2), new SpeedUp(4)], 1, 1, 1, 1, 1, 1)).toEqual([2, 4, 6, 8, 10, 11]);
});

test('reaching or passing the last square wins', () => {
  const near = snakes.after(start([new Ladder(2, 38)]), 1);
  const results = [1, 2, 6].map((die) => snakes.referee.resultOf(snakes.after(near, die)));
  expect(results).toEqual([undefined, { winner: 0 }, { winner: 0 }]);
  expect(describeProspects(near)).toBe('win on 2, win on 3, win on 4, win on 5, win on 6');
});

test('a reshuffle sends every pawn to any square but the last or a reshuffle, whose action applies', () => {
  const squares = [new Reshuffle(2), new Reshuffle(30), new Snake(10, 4), new Ladder(11, 35), new SpeedUp(12)];
  const pawns = SEEDS.flatMap((seed) => snakes.after(start(squares, 3, seed), 1).pawns);
  const never = SEEDS.slice(1, 41).filter((number) => !pawns.some(({ square }) => square === number));
  expect(never).toEqual([2, 10, 11, 30, 40]);
  for (const { square, doubledRolls } of pawns) expect(doubledRolls).toBe(square === 12 ? 3 : 0);
});

test('the opening rolls set the order, highest first, and only those who tie roll again', () => {
  for (const seed of SEEDS) {
    const { opening, order, mover, pawns } = start([], 6, seed);
    const rolls = order.map((seat) => opening[seat].join(''));
    expect(rolls).toEqual([...new Set(rolls)].sort().reverse());
    for (const own of rolls)
      expect(rolls.filter((each) => each.startsWith(own.slice(0, -1))).length).toBeGreaterThan(1);
    expect([mover, pawns.every(({ square }) => square === 1)]).toEqual([order[0], true]);
  }
});

test('the turn goes round in that order, with a fair die', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const seed of SEEDS) {
    let position = start([], 5, seed);
    for (let turn = 0; turn < 20; turn++) {
      expect(position.mover).toBe(position.order[turn % 5]);
      counts[position.nextDie - 1]++;
      position = snakes.after(position, position.nextDie);
    }
  }
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('the log tells all that happened', () => {
  const { happenings } = snakes.after(snakes.after(start([new SpeedUp(2), new Snake(8, 3)]), 1), 3);
  const text = 'rolls 3, doubled to 6, goes from 2 to 8, slides down a snake to 3';
  expect(logOf(happenings)).toEqual([{ seat: 0, text }]);
});
