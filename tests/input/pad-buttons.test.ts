import { expect, test } from 'vitest';
import { padActions } from '../../renderer/input/pad-buttons.ts';

const tilted = (axes, before = []) => [...padActions({ mapping: 'standard', axes, buttons: [] }, new Set(before))];

test('an idle stick moves nothing, even one that was just in use', () => {
  expect(tilted([0.2, -0.2], ['right', 'up'])).toEqual([]);
  expect(tilted([-0.2, 0.2], ['left', 'down'])).toEqual([]);
});

test('a stick resting on the edge of the dead zone does not chatter', () => {
  expect(tilted([0.45, 0])).toEqual([]);
  expect(tilted([0.45, 0], ['right'])).toEqual(['right']);
});

test('a diagonal holds two directions, for turning onto a ladder', () => {
  expect(tilted([-0.7, -0.7])).toEqual(['left', 'up']);
});

test('the cross is read only where the mapping says where it is', () => {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 0 || index === 12 }));
  expect([...padActions({ mapping: 'standard', axes: [], buttons }, new Set())]).toEqual(['confirm', 'up']);
  expect([...padActions({ mapping: '', axes: [], buttons }, new Set())]).toEqual(['confirm']);
});
