import { expect, test } from 'vitest';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { touchesStar } from '../../../app/arcade/roll/star.ts';
import { eventsOf, flyUntil, platformsOf, play } from './play.ts';

const ballOf = (game) => game.summary.ball;

/** The change in y on each of the next ticks. */
function drops(game, ticks) {
  return Array.from({ length: ticks }, () => -ballOf(game).y + ballOf(play('L1', game)).y);
}

test("the ball starts at rest on the first platform's left edge, and follows its height", () => {
  const game = new RollGame(1);
  const [first] = platformsOf(game);
  const startY = first.y;
  expect(ballOf(game)).toMatchObject({ x: first.x, y: startY - 45, state: 'resting' });
  expect(ballOf(play('L200', game))).toMatchObject({ y: first.y - 45, state: 'resting' });
  expect(first.y).not.toBe(startY);
});

test.each([
  ['N10', 40],
  ['R10', 60],
  ['L10', 10],
  ['U10', 40],
  ['UR10', 60],
  ['UL10', 10],
])('%s rolls %i px', (moves, x) => {
  expect(ballOf(play(moves)).x).toBe(x);
});

test('a jump rises 17 px from the next step, shrinks to 85% a step, and falls from the speed that is left', () => {
  const game = play('U1');
  expect(ballOf(game)).toMatchObject({ y: ballOf(play('N1')).y, state: 'jumping', speed: 17 });
  const rises = Array.from({ length: 22 }, (_, step) => expect.closeTo(-17 * 0.85 ** step));
  expect(drops(game, 22)).toEqual(rises);
  expect(ballOf(game).state).toBe('falling');
  expect(drops(game, 2)).toEqual([expect.closeTo(17 * 0.85 ** 22, 6), expect.closeTo(17 * 0.85 ** 22 * 1.1, 6)]);
});

test('up does nothing in the air', () => {
  expect(ballOf(play('UL20'))).toEqual(ballOf(play('UL1 L19')));
});

test('once no part is over the platform, the ball falls at 1.5, growing by 10% up to 7', () => {
  const game = play('R41 L3');
  expect(ballOf(game)).toMatchObject({ x: 249, state: 'resting' });
  expect(ballOf(play('L1', game)).state).toBe('falling');
  const falls = Array.from({ length: 20 }, (_, step) => expect.closeTo(Math.min(1.5 * 1.1 ** step, 7)));
  expect(drops(game, 20)).toEqual(falls);
});

test('at the bottom of the view the game is over, and stays as it is', () => {
  const game = play('N1000');
  const { summary } = game;
  expect(summary.outcome).toBe('over');
  expect(summary.ball.lastY + 45).toBeLessThan(450);
  expect(summary.ball.y + 45).toBeGreaterThanOrEqual(450);
  game.tick({ steer: 'right', jumps: true });
  expect(game.summary).toEqual(summary);
});

test('a star that is touched scores 10 and is gone', () => {
  const game = new RollGame(1);
  const events = eventsOf(game);
  flyUntil(game, ({ score }) => score > 0);
  const { star } = events.findLast(({ type }) => type === 'star-taken');
  expect(game.summary.score).toBe(10);
  expect(game.objectsBetween(star.x, star.x + 30)).not.toContain(star);
});

test.each([
  [56, 100, true],
  [55, 100, false],
  [129, 129, true],
  [130, 100, false],
  [100, 55, false],
  [100, 130, false],
])('a ball at %i, %i touches a star at 100, 100: %s', (x, y, touches) => {
  expect(touchesStar({ x, y }, { x: 100, y: 100 })).toBe(touches);
});

test('an unstable platform falls 4 px a step once landed on, and is removed at the bottom', () => {
  const game = new RollGame(1);
  const unstable = platformsOf(game).find(({ isUnstable }) => isUnstable);
  flyUntil(game, ({ distance }) => distance === unstable.number);
  const landedY = unstable.y;
  expect(ballOf(play('L5', game)).y).toBeCloseTo(landedY + 20 - 45);

  const passing = flyUntil(new RollGame(1), ({ distance }) => distance === unstable.number + 1);
  const left = platformsOf(passing).find(({ number }) => number === unstable.number);
  while (left.y < 450) {
    expect(platformsOf(passing)).toContain(left);
    play('L1', passing);
  }
  expect(platformsOf(passing)).not.toContain(left);
});

test('a screen before the last platform, 20 more follow and the speed grows by 10%, up to 2.5', () => {
  const game = new RollGame(1);
  const last = platformsOf(game).at(-1);
  expect(last.number).toBe(19);
  flyUntil(game, ({ speedFactor }) => speedFactor > 1);
  expect(ballOf(game).x - (last.x - 900)).toSatisfy((past) => past >= 0 && past < 6);
  expect(platformsOf(game).at(-1).number).toBe(39);

  const long = new RollGame(1);
  const speeds = new Set();
  flyUntil(long, ({ distance, speedFactor }) => speeds.add(speedFactor) && distance >= 240);
  expect([...speeds]).toEqual([...Array.from({ length: 10 }, (_, rises) => expect.closeTo(1.1 ** rises)), 2.5]);
});

test('at top speed, two ticks are five steps', () => {
  const game = flyUntil(new RollGame(1), ({ speedFactor }) => speedFactor === 2.5);
  const { x } = ballOf(game);
  expect(ballOf(play('N2', game)).x).toBe(x + 5 * 4);
});

test('a seed and the commands decide the whole run', () => {
  const run = (seed) => {
    const game = play('R35 UR1 R60 L40', new RollGame(seed));
    return [game.summary, game.objectsBetween(0, Infinity)];
  };
  expect(run(7)).toEqual(run(7));
  expect(run(7)).not.toEqual(run(8));
});
