import { expect, test, vi } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { board, FLOOR, recordEvents, run, seedWith } from '../support/boards.ts';

function timeline(level, text, seed = 1) {
  const game = GameController.forLevel(level, seed);
  const seen = [];
  game.subscribe({ update: ({ stage }, events) => seen.push(...events.map(({ type }) => `${stage.ticks} ${type}`)) });
  run(game, text);
  return seen;
}

function eventsOf(level, text) {
  const game = GameController.forLevel(level);
  const seen = recordEvents(game);
  run(game, text);
  return seen;
}

test.each([
  ['a fall', board('X', '', '-'), 'N30', ['1 started-falling', '11 landed']],
  ['two keys', board('XKK', FLOOR), 'R30', ['5 key-taken', '5 doors-opened', '15 key-taken']],
  ['a lost life', board('X', '-'), 'G1 N5', ['1 died', '2 respawned']],
  ['a shooter', board('Xb', FLOOR), 'N215', ['91 shooter-warned', '120 shooter-fired', '211 shooter-warned']],
  ['droppers', board('XVV', FLOOR), 'N226', ['1 shooter-warned', '30 shooter-fired', '226 shooter-warned']],
])('%s is told on the tick that it happens', (_, level, text, expected) => {
  expect(timeline(level, text)).toEqual(expected);
});

test('an effect is told when it starts and when it runs out', () => {
  const level = board('X?', FLOOR);
  expect(timeline(level, 'R5 N400', seedWith(level, 'slow'))).toEqual(['5 pickup-taken', '305 effect-ended']);
});

test.each([
  ['enemy', board('XW', FLOOR), 'R4'],
  ['fell', board('X'), 'N10'],
  ['gave-up', board('X', '-'), 'G1'],
])('a death carries its cause: %s', (cause, level, text) => {
  expect(eventsOf(level, text).at(-1)).toEqual({ type: 'died', cause });
});

test('a win carries its tally, and the last level ends the run', () => {
  expect(eventsOf(board('XKD', FLOOR), 'R99').slice(-2)).toEqual([
    { type: 'level-won', scoreBefore: 500, finishPoints: 500, timeBonus: 3991, gems: 0, gemPoints: 0 },
    { type: 'run-ended', victory: true },
  ]);
});

test('the last life ends the run', () => {
  expect(eventsOf(board('X', '-'), 'G9').at(-1)).toEqual({ type: 'run-ended', victory: false });
});

test('the next level is announced', () => {
  const level = board('XKD', FLOOR);
  const game = run(new GameController({ levels: [level, level], seedFor: () => 1 }), 'R99');
  const seen = recordEvents(game);
  game.nextLevel();
  expect(seen).toEqual([{ type: 'level-started' }]);
});

test('an observer hears every tick until it unsubscribes', () => {
  const game = GameController.forLevel(board('X', '-'));
  const update = vi.fn();
  const unsubscribe = game.subscribe({ update });
  run(game, 'N3');
  unsubscribe();
  run(game, 'N3');
  expect(update).toHaveBeenCalledTimes(3);
});
