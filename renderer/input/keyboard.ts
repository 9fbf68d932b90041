import { computed } from '@preact/signals';
import { BINDABLE_ACTIONS } from '../../app/profile/settings.ts';
import { stored } from '../host/profile.ts';
import { showsFrameRate } from '../host/window-state.ts';
import { type Action, controls } from './controls.ts';
import { isSteering } from './focus.ts';
import { noteHands } from './hands.ts';
import { learnLayout, usCharacterOf } from './key-labels.ts';
import { routePress } from './presses.ts';

/** These work the menus whatever has been rebound. */
export const FIXED_KEYS: Readonly<Record<string, Action>> = {
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'back',
};
const ARROWS: Readonly<Record<string, Action>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

const actionsByCode = computed(() => {
  const { keys } = stored.settings.value;
  const bound = BINDABLE_ACTIONS.flatMap((action) => keys[action].map((code) => [code, action] as const));
  return new Map([...Object.entries(ARROWS), ...bound, ...Object.entries(FIXED_KEYS)]);
});

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    const { code, key, repeat, target } = event;
    const shortcut = isSteering() ? undoOrRedoIn(event) : undefined;
    if (event.defaultPrevented || event.isComposing || (isShortcut(event) && !shortcut)) return;
    if (code === 'F3' && !repeat) showsFrameRate.value = !showsFrameRate.value;
    if (isForTextField(target, code)) return;
    // A phone's own keyboard sends keys too, but only to a field.
    if (!(target instanceof HTMLInputElement && target.type === 'text')) noteHands('keys');
    const action = shortcut ?? (isSteering() ? undefined : ARROWS[code]) ?? actionsByCode.value.get(code);
    // With Command down no key-up comes, so a tap would count as held, and go on undoing.
    if (action && !event.metaKey) controls.press(code, action);
    const usKey = usCharacterOf(code, event.shiftKey);
    if (routePress({ action, isRepeat: repeat, key, usKey, code })) event.preventDefault();
  });
  addEventListener('keyup', ({ code, key }) => {
    // On macOS a key that is let go while Command is down sends no key-up.
    if (key === 'Meta') controls.releaseAll();
    else controls.release(code);
  });
  addEventListener('blur', () => controls.releaseAll());
  learnLayout();
}

/** The shortcuts that every other program has. They work in play whatever has been rebound. */
function undoOrRedoIn({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): Action | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/** AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option key are how many keyboards type a sign. */
function isShortcut({ ctrlKey, metaKey, altKey, key }: KeyboardEvent): boolean {
  const typesSign = altKey && !metaKey && /^[^\p{L}\p{N}\s]$/u.test(key);
  return (ctrlKey || metaKey || altKey) && !typesSign;
}

function isForTextField(target: EventTarget | null, code: string): boolean {
  if (code === 'Escape') return false;
  if (target instanceof HTMLTextAreaElement) return true;
  const leavesField = ['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter'].includes(code);
  return target instanceof HTMLInputElement && target.type === 'text' && !leavesField;
}
