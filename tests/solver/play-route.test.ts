import { expect, test } from 'vitest';
import { judge } from '../../app/solver/judge.ts';
import { Puzzles } from '../../app/solver/puzzle.ts';
import { playRoute } from '../../app/solver/routes/play-route.ts';
import { sampleLevel } from '../support/boards.ts';

test('a route is refused unless the real game is won on its last tick', () => {
  const puzzle = new Puzzles(sampleLevel('stroll')).of(1);
  const { route } = judge(puzzle).win;
  expect(playRoute(puzzle, route)).toEqual([{ command: 'right', ticks: route.length }]);
  expect(() => playRoute(puzzle, route.slice(1))).toThrow('disagree');
  expect(() => playRoute(puzzle, Uint8Array.of(...route, route[0]))).toThrow('disagree');
});
