import { expect, test } from 'vitest';
import { DEFAULT_BUTTONS } from '../../app/profile/settings.ts';
import { PadReader } from '../../renderer/input/pad-buttons.ts';

const stateOf = ({ axes = [0, 0], down = [], mapping = 'standard' }) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 20 }, (_, button) => ({ pressed: down.includes(button) })),
});

/** A pad that was first seen in one state, and the function that reads it in another, a frame or more later. */
function plugged(first = {}, bindings = DEFAULT_BUTTONS) {
  const reader = new PadReader(stateOf(first), 0);
  let nowMs = 0;
  return (state, before = [], afterMs = 16) => {
    nowMs += afterMs;
    return reader.actions(stateOf(state), bindings, new Set(before), nowMs);
  };
}

test('an idle stick moves nothing, even one that was just in use', () => {
  expect(plugged()({ axes: [0.2, -0.2] }, ['right', 'up'])).toEqual([]);
  expect(plugged()({ axes: [-0.2, 0.2] }, ['left', 'down'])).toEqual([]);
});

test('a stick resting on the edge of the dead zone does not chatter', () => {
  expect(plugged()({ axes: [0.45, 0] })).toEqual([]);
  expect(plugged()({ axes: [0.45, 0] }, ['right'])).toEqual(['right']);
});

test('a diagonal holds two directions, for turning onto a ladder', () => {
  expect(plugged()({ axes: [-0.7, -0.7] })).toEqual(['left', 'up']);
});

test('a pedal that rests at its end does nothing, before a press and after it', () => {
  const read = plugged({ axes: [0, 1] });
  expect([1, 0, -1, 0, 1].map((pedal) => read({ axes: [0, pedal] }))).toEqual([[], [], ['up'], [], []]);
});

test('a stick that was held when it was first seen works once it has been let go', () => {
  const read = plugged({ axes: [1, 0] });
  expect(read({ axes: [0, 0] }, [], 400)).toEqual([]);
  expect(read({ axes: [1, 0] })).toEqual(['right']);
});

test('a button that was down from the start counts only when it is pressed afresh', () => {
  const read = plugged({ down: [9] });
  expect([[9], [], [9]].map((down) => read({ down }))).toEqual([[], [], ['pause']]);
});

test('the cross is read only where the mapping says where it is, or the player has', () => {
  expect(plugged()({ down: [0, 12] })).toEqual(['confirm', 'up']);
  expect(plugged()({ down: [0, 12], mapping: '' })).toEqual(['confirm']);
  expect(plugged({}, { ...DEFAULT_BUTTONS, up: [17] })({ down: [17], mapping: '' })).toEqual(['up']);
});
