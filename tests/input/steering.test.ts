import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { HeldControls } from '../../renderer/input/controls.ts';
import { Steering } from '../../renderer/input/steering.ts';
import { board, position } from '../support/boards.ts';

const TWO_LADDERS = board('K..................D', '..H..H', '..H..H', '..H..H....X', '--------------------');

function hands(level) {
  const [game, controls] = [GameController.forLevel(level), new HeldControls()];
  const steering = new Steering(controls);
  return {
    game,
    hold: (...actions) => actions.map((action) => controls.press(action, action)),
    letGo: (action) => controls.release(action),
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) game.step(steering.nextCommand(game));
    },
  };
}

test.each(Array.from({ length: 40 }, (_, offset) => offset))(
  'holding left and up from %i pixels along takes the first ladder',
  (offset) => {
    const { game, hold, wait } = hands(TWO_LADDERS);
    game.stage.hero.x -= offset;
    hold('left', 'up');
    wait(65 - Math.floor(offset / 2));
    expect(game.stage.hero).toMatchObject({ x: 100, stance: 'climbing' });
  },
);

test('a fresh press sideways steps off a ladder, though up is still held', () => {
  const { game, hold, letGo, wait } = hands(TWO_LADDERS);
  hold('left', 'up');
  wait(60);
  letGo('left');
  hold('right');
  wait(30);
  expect(game.stage.hero.x).toBeGreaterThan(120);
});

test('of two opposite keys the newer wins, and the older takes over when it is let go', () => {
  const { game, hold, letGo, wait } = hands(TWO_LADDERS);
  hold('left', 'right');
  wait(5);
  expect(position(game)).toEqual([210, 360]);
  letGo('right');
  wait(5);
  expect(position(game)).toEqual([200, 360]);
});

test('a tap between two ticks still moves him one step', () => {
  const { game, hold, letGo, wait } = hands(TWO_LADDERS);
  hold('right');
  letGo('right');
  wait(5);
  expect(position(game)).toEqual([202, 360]);
});
