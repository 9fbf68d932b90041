import { describe, expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { timeBonus } from '../../app/game/rules.ts';
import { board, FLOOR, play, position, run, seedWith } from '../support/boards.ts';

const SHORT = board('XKD', FLOOR);

describe('losing a life', () => {
  test('giving up costs one of three', () => {
    expect(play(SHORT, 'R3 G1').snapshot()).toMatchObject({ outcome: 'died', lives: 2, hero: { x: 6 } });
  });

  test('the next tick starts from X, with the clock and the enemies running on', () => {
    const game = play(board('X..', FLOOR), 'R20 G1 R1');
    expect(game.snapshot()).toMatchObject({ outcome: 'playing', ticks: 22, enemyTicks: 22, hero: { x: 2 } });
  });

  test('he is then safe for exactly 120 ticks', () => {
    const game = play(board('XW', FLOOR), 'G1 R10 N110');
    expect(game.lives).toBe(2);
    expect(run(game, 'N1').lives).toBe(1);
  });

  test('with a walker crossing X, two idle seconds cost nothing', () => {
    const game = play(board('XM-', FLOOR), 'N8');
    expect(game.outcome).toBe('died');
    expect(run(game, 'N120').lives).toBe(2);
  });

  test('the open bottom takes a life even then', () => {
    expect(play(board('X', ''), 'N40').lives).toBe(1);
  });

  test('the key goes back, and scores only once', () => {
    const game = play(SHORT, 'R5 G1 N1');
    expect(game.snapshot()).toMatchObject({ score: 500, hero: { hasKey: false }, changes: { keys: 0n } });
    expect(run(game, 'R5').snapshot()).toMatchObject({ score: 500, hero: { hasKey: true } });
  });

  test('a taken pickup stays gone', () => {
    const level = board('X?', FLOOR);
    expect(play(level, 'R5 G1 R20', seedWith(level, 'extra-life')).snapshot()).toMatchObject({ lives: 3, score: 250 });
  });

  test('the last one ends the run, and no more ticks pass', () => {
    const game = play(SHORT, 'G3 R50');
    expect([game.isOver, game.lives, game.stage.ticks]).toEqual([true, 0, 3]);
  });

  test.each([
    ['the key', 2, 0],
    ['the door', 10, 500],
  ])('death is settled before %s', (_, ticksBefore, score) => {
    const drop = board('X', 'K', 'D', '-');
    expect(play(drop, `N${ticksBefore} N1`).score).toBeGreaterThan(score);
    expect(play(drop, `N${ticksBefore} G1`).snapshot()).toMatchObject({ outcome: 'died', score });
  });
});

describe('keys and doors', () => {
  test('a closed door is scenery', () => {
    const game = play(board('XDK', FLOOR), 'R20');
    expect([game.outcome, ...position(game)]).toEqual(['playing', 40, 360]);
    expect(run(game, 'L20').snapshot()).toMatchObject({ outcome: 'won', hero: { x: 26 } });
  });

  test.each(['L99', 'R99', 'L10 R99'])('any key opens every door: %s', (text) => {
    expect(play(board('DKX.KD', FLOOR), text).outcome).toBe('won');
  });

  test('each key scores', () => {
    expect(play(board('XKK', FLOOR), 'R20').score).toBe(1000);
  });
});

describe('the score', () => {
  test.each([
    [0, 4000],
    [1, 4000],
    [2, 3999],
    [7200, 0],
    [7202, -1],
  ])('the time bonus after %i ticks is %i', (ticks, bonus) => {
    expect(timeBonus(ticks)).toBe(bonus);
  });

  test.each([
    ['is key, finish and bonus', 'R99', 500 + 500 + 3991],
    ['loses by a slow finish', 'N8083 R99', 500],
    ['never drops below 0', 'N20000 R99', 0],
  ])('%s', (_, text, score) => {
    expect(play(SHORT, text).snapshot()).toMatchObject({ outcome: 'won', score });
  });
});

describe('a run', () => {
  const twoLevels = () => new GameController({ levels: [SHORT, SHORT], seedFor: (index) => index + 5 });

  test('carries lives and score to the next level, and nothing else', () => {
    const game = run(twoLevels(), 'G1 R99');
    expect(game.isOver).toBe(false);
    game.nextLevel();
    const carried = { levelIndex: 1, seed: 6, lives: 2, score: 4990 };
    expect(game.snapshot()).toMatchObject({ ...carried, ticks: 0, hero: { x: 0, hasKey: false, safeTicksLeft: 0 } });
    expect(run(game, 'R99').isOver).toBe(true);
  });

  test('does not move on from a level that is not won', () => {
    const game = twoLevels();
    game.nextLevel();
    expect(game.levelIndex).toBe(0);
  });
});
