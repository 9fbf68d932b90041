import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BINDABLE_ACTIONS, DEFAULT_BUTTONS, DEFAULT_KEYS, rebind } from '../../app/profile/settings.ts';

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

test("an action's only key is not taken from it: the two swap", () => {
  expect(rebind(DEFAULT_KEYS, 'hint', 1, 'KeyR')).toMatchObject({ hint: ['KeyR'], 'give-up': ['KeyH'] });
  expect(rebind({ ...DEFAULT_KEYS, hint: [] }, 'hint', 0, 'KeyR')).toBeUndefined();
});

test('after any rebinding, every action has a button and no button has two actions', () => {
  const step = fc.tuple(fc.constantFrom(...BINDABLE_ACTIONS), fc.nat(1), fc.integer({ min: 2, max: 17 }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      let buttons = DEFAULT_BUTTONS;
      for (const [action, place, button] of steps) {
        buttons = rebind(buttons, action, place, button);
        const all = Object.values(buttons);
        expect(buttons[action]).toContain(button);
        expect(all.every(({ length }) => length === 1 || length === 2)).toBe(true);
        expect(new Set(all.flat()).size).toBe(all.flat().length);
      }
    }),
  );
});
