import { expect, test } from 'vitest';
import { intentOf, tryStateOf } from '../../renderer/play/practice-input.ts';

const STATES = ['playing', 'held', 'stepping', 'dying', 'lost', 'won'];
const inEachState = (action, isRepeat, mode = 'time-trial') =>
  STATES.map((state) => intentOf(state, { action, isRepeat }, mode)).join(' ');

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
])(`%s, in a time trial, in the states ${STATES.join(', ')}, means: %s`, (action, intents) => {
  expect(inEachState(action, false)).toBe(intents);
});

test.each([
  ['left', 'pass pass ignore pass pass pass'],
  ['confirm', 'pass pass stop-stepping pass undo pass'],
  ['undo', 'undo undo undo undo undo undo'],
  ['redo', 'redo redo redo redo redo redo'],
  ['give-up', 'restart restart restart restart restart restart'],
])('%s, in a puzzle, means: %s', (action, intents) => {
  expect(inEachState(action, false, 'puzzle')).toBe(intents);
});

test('a key that is held down does nothing once the try has stopped, unless it is Step', () => {
  for (const action of ['left', 'confirm', 'undo', 'give-up']) {
    expect(inEachState(action, true)).toBe('pass ignore ignore ignore ignore pass');
  }
  expect(inEachState('step', true)).toBe(inEachState('step', false));
});

test.each([
  ['ready', false, false, 'playing'],
  ['held', false, false, 'held'],
  ['held', false, true, 'stepping'],
  ['dying', false, true, 'dying'],
  ['ended', false, true, 'lost'],
  ['cheering', true, true, 'won'],
  ['ended', true, false, 'won'],
])('the phase %s (won: %s, stepping: %s) is the state %s', (phase, isWon, isStepping, state) => {
  expect(tryStateOf(phase, isWon, isStepping)).toBe(state);
});
