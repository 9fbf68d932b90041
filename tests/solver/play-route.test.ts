import { expect, test } from 'vitest';
import { judge } from '../../app/solver/judge.ts';
import { playRoute } from '../../app/solver/routes/play-route.ts';
import { Solver } from '../../app/solver/solver.ts';
import { sampleLevel } from '../support/boards.ts';

test('a route is refused unless the real game is won on its last tick', () => {
  const problem = new Solver(sampleLevel('stroll')).problem();
  const { route } = judge(problem).search;
  expect(playRoute(problem, route)).toEqual([{ command: 'right', ticks: route.length }]);
  expect(() => playRoute(problem, route.slice(1))).toThrow('disagree');
  expect(() => playRoute(problem, Uint8Array.of(...route, route[0]))).toThrow('disagree');
});
