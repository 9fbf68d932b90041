import { computed, signal } from '@preact/signals';
import { BINDABLE_ACTIONS, type BindableAction } from '../../app/profile/settings.ts';
import { t } from '../../app/text/catalogue.ts';
import { stored } from '../host/profile.ts';
import { showsFrameRate } from '../host/window-state.ts';
import { type Action, controls } from './controls.ts';
import { usesGamepad } from './gamepad.ts';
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

/** What is printed on each physical key of this keyboard. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    const { code, key, repeat, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    usesGamepad.value = false;
    if (code === 'F3' && !repeat) showsFrameRate.value = !showsFrameRate.value;
    if (isForTextField(target, code)) return;
    const action = actionsByCode.value.get(code);
    if (action) controls.press(code, action);
    if (routePress({ action, isRepeat: repeat, key, code })) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => controls.release(code));
  addEventListener('blur', () => controls.releaseAll());

  type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  (navigator as WithLayout).keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = map;
    },
    // Without it, keys go by their names on a US keyboard.
    () => {},
  );
}

function isForTextField(target: EventTarget | null, code: string): boolean {
  if (code === 'Escape') return false;
  if (target instanceof HTMLTextAreaElement) return true;
  const leavesField = ['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter'].includes(code);
  return target instanceof HTMLInputElement && target.type === 'text' && !leavesField;
}

const ARROW_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export function labelOfCode(code: string): string {
  return ARROW_LABELS[code] ?? layout.value.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

export function labelOfKey(action: BindableAction): string {
  const [code] = stored.settings.value.keys[action];
  return code ? labelOfCode(code) : t('keys.no-key');
}
