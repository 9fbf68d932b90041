import { expect, test } from 'vitest';
import { directionsAt } from '../../renderer/input/thumb.ts';

const at = (degrees, before = [], radius = 0.7) =>
  directionsAt(radius * Math.cos((degrees * Math.PI) / 180), -radius * Math.sin((degrees * Math.PI) / 180), before);

test('a thumb in the middle asks for nothing, and one that has slid off the pad still steers', () => {
  expect(at(0, ['right'], 0.1)).toEqual([]);
  expect(at(180, [], 3)).toEqual(['left']);
});

test('a thumb that strays a little from right does not also press down', () => {
  expect(at(-30)).toEqual(['right']);
});

test('sliding round from right to up holds both on the way, and never neither', () => {
  let held = [];
  const seen = Array.from({ length: 91 }, (_, degrees) => {
    held = at(degrees, held);
    return held.join();
  });
  expect([...new Set(seen)]).toEqual(['right', 'right,up', 'up']);
});

test('a thumb on a border does not chatter', () => {
  expect([at(31), at(31, ['right', 'up'])]).toEqual([['right'], ['right', 'up']]);
});
