import { describe, expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { board, FLOOR, play, position, run, seedWith } from '../support/boards.ts';

/** Ricky has just touched the pickup beside him, at x = 10 on tick 5. */
const holding = (effect, level = board('X?', FLOOR)) => play(level, 'R5', seedWith(level, effect));

test('a pickup is taken on the first shared pixel, once, for 250', () => {
  const game = play(board('X?', FLOOR), 'R4', seedWith(board('X?', FLOOR), 'freeze'));
  expect([game.score, run(game, 'R1').score, run(game, 'R30 L30').score]).toEqual([0, 250, 250]);
});

test.each([
  ['invincible', 300],
  ['freeze', 300],
  ['fast', 480],
  ['slow', 300],
  ['reversed', 300],
])('%s lasts %i ticks', (effect, ticks) => {
  const game = run(holding(effect), `N${ticks - 1}`);
  expect(game.stage.hero.effect).toBe(effect);
  expect(run(game, 'N1').stage.hero.effect).toBeNull();
});

describe('invincible', () => {
  test('keeps enemies from harming him until it ends', () => {
    const game = run(holding('invincible', board('X?W', FLOOR)), 'R15 N285');
    expect(game.lives).toBe(3);
    expect(run(game, 'N1').lives).toBe(2);
  });

  test('is no help against the open bottom', () => {
    expect(run(holding('invincible', board('X?', '--')), 'R35').outcome).toBe('died');
  });
});

describe('freeze', () => {
  test('stops the enemies, who then go on from where they were', () => {
    const game = holding('freeze', board('V', 'b.M', FLOOR, 'X?', FLOOR));
    const places = ({ stage }) => stage.enemies.map(({ x, y }) => [x, y]);
    const frozen = places(game);
    expect(places(run(game, 'N300'))).toEqual(frozen);
    expect(places(run(game, 'N130'))).toEqual(
      places(play(board('V', 'b.M', FLOOR, 'X', FLOOR), 'N135', game.stage.seed)),
    );
  });

  test('leaves them deadly', () => {
    expect(run(holding('freeze', board('X?.M', FLOOR)), 'R22').outcome).toBe('died');
  });
});

describe('an extra life', () => {
  test('adds one', () => {
    expect(holding('extra-life').snapshot()).toMatchObject({ lives: 4, hero: { effect: null } });
  });

  test('stops at nine, and still scores', () => {
    const level = board('X?', FLOOR);
    const game = new GameController({ levels: [level], seedFor: () => seedWith(level, 'extra-life'), lives: 9 });
    expect(run(game, 'R5').snapshot()).toMatchObject({ lives: 9, score: 250 });
  });
});

test.each([
  ['fast', 40],
  ['slow', 20],
])('%s takes him to x = %i in ten ticks', (effect, x) => {
  expect(position(run(holding(effect), 'R10'))).toEqual([x, 360]);
});

test('fast does not carry him over a gap, and speeds the fall', () => {
  expect(position(run(holding('fast', board('X?', '--.-', '', FLOOR)), 'R12'))).toEqual([40, 326]);
});

test('reversed swaps both pairs of directions', () => {
  const game = holding('reversed', board('..H', 'X?H', FLOOR));
  expect(position(run(game, 'L20 R5'))).toEqual([40, 360]);
  expect(position(run(game, 'D10 U3'))).toEqual([40, 346]);
});

test.each([
  ['a timed effect replaces the one before', 'freeze', { effect: 'freeze', effectTicksLeft: 300 }],
  ['an extra life leaves it running', 'extra-life', { effect: 'invincible', effectTicksLeft: 290 }],
])('%s', (_, second, expected) => {
  const level = board('X??', FLOOR);
  expect(play(level, 'R15', seedWith(level, 'invincible', second)).stage.hero).toMatchObject(expected);
});

test.each([
  ['a life', 'G1'],
  ['the level', 'R99'],
])('an effect ends with %s', (_, text) => {
  expect(run(holding('fast', board('X?KD', FLOOR)), text).stage.hero.effect).toBeNull();
});
