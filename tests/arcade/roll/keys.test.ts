import { expect, test } from 'vitest';
import { RollKeys } from '../../../renderer/arcade/roll/roll-keys.ts';
import { HeldControls } from '../../../renderer/input/controls.ts';

function hands() {
  const controls = new HeldControls();
  const keys = new RollKeys(controls);
  const jumps = (ticks) => Array.from({ length: ticks }, () => Number(keys.nextCommand().jumps)).join('');
  return { controls, keys, jumps };
}

test('the newer of left and right wins, and a jump goes with either', () => {
  const { controls, keys } = hands();
  controls.press('ArrowRight', 'right');
  controls.press('ArrowLeft', 'left');
  expect(keys.nextCommand()).toEqual({ steer: 'left', jumps: false });
  controls.release('ArrowLeft');
  controls.press('Space', 'confirm');
  expect(keys.nextCommand()).toEqual({ steer: 'right', jumps: true });
});

test('a tap waits five ticks for a landing, and gives one jump', () => {
  const { controls, keys, jumps } = hands();
  const tap = () => {
    controls.press('ArrowUp', 'up');
    controls.release('ArrowUp');
  };
  tap();
  expect(jumps(7)).toBe('1111100');
  tap();
  expect(jumps(1)).toBe('1');
  keys.jumped();
  expect(jumps(2)).toBe('00');
});

test('the key that starts the game does not jump, however long it is held', () => {
  const { controls, keys, jumps } = hands();
  controls.press('Enter', 'confirm');
  keys.forgetTaps();
  expect(jumps(3)).toBe('000');
  controls.press('ArrowUp', 'up');
  expect(jumps(8)).toBe('11111111');
});
