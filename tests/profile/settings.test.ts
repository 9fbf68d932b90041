import { expect, test } from 'vitest';
import { DEFAULT_KEYS, rebind } from '../../app/profile/settings.ts';

test('a free key takes the place, and nothing else changes', () => {
  expect(rebind(DEFAULT_KEYS, 'left', 1, 'KeyJ')).toEqual({ ...DEFAULT_KEYS, left: ['ArrowLeft', 'KeyJ'] });
});

test('a key that is in use swaps with the one that it replaces', () => {
  expect(rebind(DEFAULT_KEYS, 'left', 1, 'KeyH')).toMatchObject({ left: ['ArrowLeft', 'KeyH'], hint: ['KeyA'] });
  expect(rebind(DEFAULT_KEYS, 'left', 0, 'KeyA').left).toEqual(['KeyA', 'ArrowLeft']);
});

test('no key ever does two things', () => {
  expect(rebind(DEFAULT_KEYS, 'hint', 1, 'KeyA')).toMatchObject({ left: ['ArrowLeft'], hint: ['KeyH', 'KeyA'] });
});
