import { stored } from '../host/profile.ts';
import { stayAwake } from '../host/wake-lock.ts';
import { hasFocus } from '../host/window-state.ts';
import { type Action, controls, isDirection } from './controls.ts';
import { isSteering } from './focus.ts';
import { noteHands } from './hands.ts';
import { FIXED_BUTTONS, forMenus, PadReader } from './pad-buttons.ts';
import { NO_KEY, routePress } from './presses.ts';

const REPEAT_MS = { first: 400, next: 110 };

let binder: ((button: number) => void) | undefined;

/** Until the returned function is called, a button that can be bound goes to `take`, and does nothing else. */
export function takeButtons(take: (button: number) => void): () => void {
  binder = take;
  return () => {
    binder = undefined;
  };
}

/** Polls every frame, but only while a pad is plugged in. */
export function listenToGamepads(onUnplugged: () => void): void {
  /** When each held action repeats next. */
  const held = new Map<Action, number>();
  /** A reader for each pad, by the pad's index. */
  const readers = new Map<number, PadReader>();
  let request = 0;

  const read = (pad: Gamepad, nowMs: number): Action[] => {
    const reader = readers.get(pad.index) ?? new PadReader(pad, nowMs);
    readers.set(pad.index, reader);
    const button = reader.buttons(pad).find((each) => !FIXED_BUTTONS[each]);
    if (binder && button !== undefined) {
      // A new reader ignores the button until it has been released.
      readers.set(pad.index, new PadReader(pad, nowMs));
      binder(button);
      return [];
    }
    const { buttons } = stored.settings.peek();
    return reader.actions(pad, isSteering() ? buttons : forMenus(buttons), new Set(held.keys()), nowMs);
  };

  const poll = (nowMs: number): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length > 0) request = requestAnimationFrame(poll);
    const actions = new Set(hasFocus.value ? pads.flatMap((pad) => read(pad, nowMs)) : []);

    for (const action of held.keys()) {
      if (actions.has(action)) continue;
      held.delete(action);
      controls.release(`pad ${action}`);
    }
    for (const action of actions) {
      const repeatAtMs = held.get(action);
      const isRepeat = repeatAtMs !== undefined;
      if (isRepeat && (nowMs < repeatAtMs || !isDirection(action))) continue;
      held.set(action, nowMs + REPEAT_MS[isRepeat ? 'next' : 'first']);
      noteHands('pad');
      // The system does not count a gamepad as activity, and would turn the screen off.
      if (!isRepeat) stayAwake();
      controls.press(`pad ${action}`, action);
      routePress({ ...NO_KEY, action, isRepeat });
    }
  };

  addEventListener('gamepaddisconnected', onUnplugged);
  addEventListener('gamepadconnected', ({ gamepad }) => {
    readers.delete(gamepad?.index);
    cancelAnimationFrame(request);
    // Poll at once, so that a press made before the next frame is not mistaken for the pad's resting state.
    poll(performance.now());
  });
}
