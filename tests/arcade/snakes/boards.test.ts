import { expect, test } from 'vitest';
import { countsOf } from '../../../app/arcade/snakes/config.ts';
import { DEFAULT_CONFIG_TEXT } from '../../../app/arcade/snakes/config-text.ts';
import { drawLayout, layoutFromConfig } from '../../../app/arcade/snakes/draw-layout.ts';
import { snakes } from '../../../app/arcade/snakes/snakes.ts';
import { Chance } from '../../../app/arcade/tabletop/chance.ts';
import { playOut } from '../../../app/arcade/tabletop/play-out.ts';

function randomConfig(chance) {
  const [columns, rows] = [chance.between(3, 30), chance.between(3, 30)];
  const ladder = chance.between(15, 100);
  const snake = chance.between(0, 100 - ladder);
  const shares = { ladder, snake, reshuffle: chance.between(0, 100 - ladder - snake) };
  return { columns, rows, actions: { amount: chance.between(0, 50), isPercent: true }, shares };
}

function isSound(layout, { kind, number, to }) {
  if (number <= 1 || number >= layout.last) return false;
  if (to === undefined) return kind === 'speed-up' || kind === 'reshuffle';
  return !layout.at(to) && to >= 1 && to < layout.last && to > number === (kind === 'ladder');
}

test('1,000 boards of all sizes have the squares that were asked for, and every game ends', async () => {
  for (let seed = 0; seed < 1000; seed++) {
    const chance = Chance.of(seed, 5);
    const config = randomConfig(chance);
    const layout = drawLayout(config, seed);
    const counts = { snake: 0, ladder: 0, 'speed-up': 0, reshuffle: 0 };
    for (const { kind } of layout.squares) counts[kind]++;
    expect(counts).toEqual(countsOf(config));
    expect(layout.squares.filter((square) => !isSound(layout, square))).toEqual([]);

    const seats = Array.from({ length: chance.between(2, 6) }, (_, seat) => ({ name: `P${seat}`, who: 'computer' }));
    const { position, result } = await playOut(snakes, { seed, seats, options: layout });
    expect(position.pawns[result.winner].square).toBe(layout.last);
  }
});

test('on boards that are half snakes, some roll gains ground from every square, doubled or not', () => {
  const config = { columns: 5, rows: 8, actions: { amount: 20 }, shares: { ladder: 0, snake: 100, reshuffle: 0 } };
  for (let seed = 0; seed < 40; seed++) {
    const layout = drawLayout(config, seed);
    const isWalled = (square, step) => [1, 2, 3, 4, 5, 6].every((die) => layout.at(square + die * step));
    for (let square = 1; square < layout.last; square++) expect(isWalled(square, 1) || isWalled(square, 2)).toBe(false);
  }
});

test('targets are spread evenly over the plain squares behind and ahead', () => {
  const config = { columns: 10, rows: 10, actions: { amount: 2 }, shares: { ladder: 50, snake: 50, reshuffle: 0 } };
  const quarters = [0, 0, 0, 0];
  for (let seed = 0; seed < 1000; seed++) {
    for (const { kind, number, to } of drawLayout(config, seed).squares) {
      const [first, count] = kind === 'snake' ? [1, number - 1] : [number + 1, 99 - number];
      quarters[Math.floor((4 * (to - first + 0.5)) / count)]++;
    }
  }
  for (const count of quarters) expect(Math.abs(count - 500)).toBeLessThan(70);
});

test('a board that nobody could live to finish is refused', () => {
  const text = 'game grid size=30x30\ntotal action squares percentage=50%\nladder squares percentage=0\n';
  const { problem } = layoutFromConfig(`${text}snake squares percentage=1`, 1);
  expect(problem).toEqual({ line: 4, message: expect.stringMatching(/so many snakes/) });
});

test('the default board has all four kinds', () => {
  expect(new Set(layoutFromConfig(DEFAULT_CONFIG_TEXT, 1).squares.map(({ kind }) => kind)).size).toBe(4);
});
