import { expect, test } from 'vitest';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { Motion } from '../../../renderer/arcade/roll/motion.ts';
import { flyUntil, play } from './play.ts';

test.each([1, 1.1, 1.4, 2.5])('from a speed of %d, the picture moves evenly and trails by a step at most', (least) => {
  const game = flyUntil(new RollGame(1), ({ speedFactor }) => speedFactor >= least);
  const motion = new Motion(game);
  game.subscribe({ update: () => motion.afterStep() });
  const shown = [];
  for (let tick = 0; tick < 20; tick++) {
    play('N1', game);
    motion.afterTick();
    expect(game.summary.ball.x - motion.poseAt(1).x).toSatisfy((behind) => behind >= 0 && behind <= 4);
    shown.push(motion.poseAt(0).x, motion.poseAt(0.5).x);
  }
  expect(game.isOver).toBe(false);
  // Its clock takes a few ticks to fall as far behind as it must.
  const strides = shown.slice(-16).map((x, index) => x - shown.at(index - 17));
  expect(strides).toEqual(strides.map(() => expect.closeTo(2 * game.summary.speedFactor, 0)));
});
