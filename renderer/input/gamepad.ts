import { signal } from '@preact/signals';
import { hasFocus } from '../host/window-state.ts';
import { type Action, controls, isDirection } from './controls.ts';
import { padActions } from './pad-buttons.ts';
import { routePress } from './presses.ts';

const REPEAT_MS = { first: 400, next: 110 };

/** Whether prompts name buttons rather than keys: it follows whichever was touched last. */
export const usesGamepad = signal(false);

/** Polls every frame, but only while a pad is plugged in. */
export function listenToGamepads(): void {
  /** When each held action repeats next. */
  const held = new Map<Action, number>();
  let request = 0;

  const poll = (nowMs: number): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length > 0) request = requestAnimationFrame(poll);
    const before = new Set(held.keys());
    const actions = new Set(hasFocus.value ? pads.flatMap((pad) => [...padActions(pad, before)]) : []);

    for (const action of before) {
      if (actions.has(action)) continue;
      held.delete(action);
      controls.release(`pad ${action}`);
    }
    for (const action of actions) {
      const repeatAtMs = held.get(action);
      const isRepeat = repeatAtMs !== undefined;
      if (isRepeat && (nowMs < repeatAtMs || !isDirection(action))) continue;
      held.set(action, nowMs + REPEAT_MS[isRepeat ? 'next' : 'first']);
      usesGamepad.value = true;
      controls.press(`pad ${action}`, action);
      routePress({ action, isRepeat, key: '', code: '' });
    }
  };

  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(poll);
  });
}
