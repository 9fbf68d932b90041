import { expect, test } from 'vitest';
import { RollGame } from '../../app/arcade/roll/roll-game.ts';
import { play } from '../arcade/roll/play.ts';
import { ricky } from './ricky.ts';

test('it reports where the moves leave the ball, on seed 1 unless told', () => {
  const moves = 'R10 UL5 N5';
  const resultOn = (seed) => {
    const { y } = play(moves, new RollGame(seed)).summary.ball;
    return { status: 0, json: [{ outcome: 'playing', ticks: 20, score: 0, x: 85, y, speedFactor: 1 }] };
  };
  expect(ricky('roll', '--moves', moves, '--json')).toMatchObject(resultOn(1));
  expect(ricky('roll', '--moves', moves, '--seed', '9', '--json')).toMatchObject(resultOn(9));
});

test('it stops where the ball falls', () => {
  const { ticks } = play('N2000000').summary;
  expect(ricky('roll', '--moves', 'N2000000')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`over after ${ticks} ticks`),
  });
});

test.each([
  [[], '--moves'],
  [['--moves', 'R5 D3'], '"D3" at character 4 is not a move'],
  [['--moves', 'R-5'], 'character 2'],
  [['--moves', 'R5 \u001b[2J'], '"\uFFFD" at character 4'],
  [['--moves', 'R5', 'U1'], 'in quotes'],
  [['--moves', 'R99999999999999999999'], 'limit'],
  [['--moves', 'R5', '--seed', '1.5'], 'A seed is a whole number'],
  [['--moves', 'R5', '--seed', '4294967296'], 'A seed is a whole number'],
])('%j is wrong usage', (words, message) => {
  expect(ricky('roll', ...words, '--json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
