/** What a key can be bound to. Enter, Space and Escape always work the menus, so that no binding can lock one out. */
export const BINDABLE_ACTIONS = [
  'left',
  'right',
  'up',
  'down',
  'pause',
  'give-up',
  'hint',
  'rewind',
  'undo',
  'step',
  'restart',
] as const;
export type BindableAction = (typeof BINDABLE_ACTIONS)[number];

/** `KeyboardEvent.code`s, which name a key by its place and not by its letter. */
export type KeyBindings = Record<BindableAction, string[]>;

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  pause: ['KeyP', 'Pause'],
  'give-up': ['KeyR'],
  hint: ['KeyH'],
  rewind: ['KeyZ', 'Backspace'],
  undo: ['KeyU', 'KeyX'],
  step: ['Period'],
  restart: ['KeyT'],
};

export const SLOWEST_PERCENT = 50;

/** Puts a key in one of an action's places. If another place had it, that place gets the key that it replaces. */
export function rebind(keys: KeyBindings, action: BindableAction, place: number, code: string): KeyBindings {
  const replaced = keys[action][place];
  const swap = (bound: string): string[] => (bound !== code ? [bound] : replaced ? [replaced] : []);
  const swapped = Object.fromEntries(BINDABLE_ACTIONS.map((each) => [each, keys[each].flatMap(swap)])) as KeyBindings;
  return { ...swapped, [action]: swapped[action].toSpliced(place, 1, code) };
}
