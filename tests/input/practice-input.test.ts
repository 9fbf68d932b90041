import { expect, test } from 'vitest';
import { intentOf, modeOf } from '../../renderer/play/practice-input.ts';

const MODES = ['playing', 'held', 'stepping', 'dying', 'lost', 'won'];
const inEachMode = (action, isRepeat) => MODES.map((mode) => intentOf(mode, { action, isRepeat })).join(' ');

test.each([
  ['left', 'pass pass ignore pass restart-and-go pass'],
  ['confirm', 'pass pass stop-stepping pass restart-and-go pass'],
  ['back', 'pass pass pass pass leave pass'],
  ['undo', 'undo undo undo undo undo pass'],
  ['give-up', 'restart restart restart restart restart pass'],
  ['restart', 'restart restart restart restart restart pass'],
  ['step', 'step step step ignore ignore pass'],
  ['pause', 'pass pass pass pass pass pass'],
  [undefined, 'pass pass pass pass pass pass'],
])(`%s, in the modes ${MODES.join(', ')}, means: %s`, (action, intents) => {
  expect(inEachMode(action, false)).toBe(intents);
});

test('a key that is held down does nothing once the try has stopped, unless it is Step', () => {
  for (const action of ['left', 'confirm', 'undo', 'give-up']) {
    expect(inEachMode(action, true)).toBe('pass ignore ignore ignore ignore pass');
  }
  expect(inEachMode('step', true)).toBe(inEachMode('step', false));
});

test.each([
  ['ready', false, false, 'playing'],
  ['held', false, false, 'held'],
  ['held', false, true, 'stepping'],
  ['dying', false, true, 'dying'],
  ['ended', false, true, 'lost'],
  ['cheering', true, true, 'won'],
  ['ended', true, false, 'won'],
])('the phase %s (won: %s, stepping: %s) is the mode %s', (phase, isWon, isStepping, mode) => {
  expect(modeOf(phase, isWon, isStepping)).toBe(mode);
});
