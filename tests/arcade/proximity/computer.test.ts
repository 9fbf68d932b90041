import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsAround } from '../../../app/arcade/proximity/hex-grid.ts';
import {
  emptyCells,
  positionAfter,
  signed,
  startingPosition,
  sumsOf,
  tileCountsOf,
} from '../../../app/arcade/proximity/position.ts';
import { proximity, proximitySetup } from '../../../app/arcade/proximity/proximity.ts';
import { Search } from '../../../app/arcade/proximity/search.ts';
import { Sketch } from '../../../app/arcade/proximity/sketch.ts';
import { POINT, TUNED, worthIndex, worthTable } from '../../../app/arcade/proximity/valuation.ts';
import { playOut } from '../../../app/arcade/tabletop/play-out.ts';

const { referee, strategy } = proximity;
const choose = (level, position) => strategy.choose(level, strategy.see(position));
const lead = ([blue, red]) => blue - red;
const RUNS = { numRuns: 25 };

function positionsWith(emptyCount, tiles, columns = 5, rows = 4) {
  return fc.nat().map((seed) => {
    let position = startingPosition({ columns, rows, tiles }, seed);
    while (emptyCells(position).length > emptyCount) position = positionAfter(position, choose('random', position));
    return position;
  });
}

/** Plain minimax through the game's own rules, for the side to move. */
function minimax(position, depth, worthToBlue, cost = () => 0) {
  const moves = depth === 0 ? [] : referee.legalMoves(position);
  if (moves.length === 0) return signed(worthToBlue(position), position.side);
  const worthOf = (move) => -cost(move[2]) - minimax(positionAfter(position, move), depth - 1, worthToBlue, cost);
  return Math.max(...moves.map(worthOf));
}

test.each([
  ['dealt', 7, 4],
  ['chosen', 5, 3],
])('alpha-beta finds the worth that minimax does, with %s tiles', (tiles, emptyCount, depth) => {
  fc.assert(
    fc.property(positionsWith(emptyCount, tiles), (position) => {
      const table = worthTable(position, TUNED[tiles]);
      const open = (board, cell) => cellsAround(board, cell).filter((each) => board.cells[each] === 0).length;
      const around = position.cells.map((_, cell) => open(position, cell) > 0);
      const worth = (board) =>
        board.cells.reduce((sum, tile, cell) => sum + table[worthIndex(tile, around[cell] ? open(board, cell) : 0)], 0);
      const sketch = Sketch.of(position, TUNED[tiles], emptyCells(position));
      const best = new Search(Infinity).best(sketch, depth, Infinity);
      const plain = minimax(position, depth, worth, (value) => sketch.cost(value));
      expect(best.worth + signed(worth(position), position.side) - plain).toBe(0);
    }),
    { numRuns: 12 },
  );
});

test.each([
  ['dealt', 6],
  ['chosen', 5],
])('hard plays the last moves perfectly, with %s tiles', (tiles, emptyCount) => {
  const margin = (position) => lead(sumsOf(position)) * POINT + lead(tileCountsOf(position));
  fc.assert(
    fc.property(positionsWith(emptyCount, tiles), (position) => {
      const after = positionAfter(position, choose('hard', position));
      expect(minimax(position, emptyCount, margin) + minimax(after, emptyCount, margin)).toBe(0);
    }),
    RUNS,
  );
});

test('easy plays for the best difference of sums after its move', () => {
  fc.assert(
    fc.property(positionsWith(11, 'dealt'), (position) => {
      const difference = (move) => signed(lead(sumsOf(positionAfter(position, move))), position.side);
      expect(difference(choose('easy', position))).toBe(Math.max(...referee.legalMoves(position).map(difference)));
    }),
    RUNS,
  );
});

test('the computer sees the same whatever the order of the face-down tiles', () => {
  const position = startingPosition({ columns: 6, rows: 5, tiles: 'dealt' }, 3);
  const reordered = (from) => position.bags.map((bag) => [...bag.slice(0, from), ...bag.slice(from).reverse()]);
  expect(strategy.see({ ...position, bags: reordered(2) })).toEqual(strategy.see(position));
  expect(strategy.see({ ...position, bags: reordered(1) })).not.toEqual(strategy.see(position));
});

test('a search stops at its budget', () => {
  const position = startingPosition({ columns: 18, rows: 15, tiles: 'chosen' }, 1);
  const search = new Search(50_000);
  expect(search.best(Sketch.of(position, TUNED.chosen, emptyCells(position)), 4, 64)).toBeUndefined();
  expect(search.weighed).toBeLessThan(60_000);
});

test.each([
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s outscores %s over both colours of a deal, with either kind of tiles', async (stronger, weaker) => {
  for (const [tiles, columns, rows] of [
    ['dealt', 8, 6],
    ['chosen', 6, 4],
  ]) {
    const bluesLead = async (blue, red) =>
      lead(sumsOf((await playOut(proximity, proximitySetup(blue, red, 1, { columns, rows, tiles }))).position));
    expect((await bluesLead(stronger, weaker)) - (await bluesLead(weaker, stronger)), tiles).toBeGreaterThan(0);
  }
});
