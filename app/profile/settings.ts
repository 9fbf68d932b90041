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

export type Bindings<Input> = Record<BindableAction, Input[]>;
/** `KeyboardEvent.code`s, which name a key by its place and not by its letter. */
export type KeyBindings = Bindings<string>;
/** A gamepad's buttons, by their numbers. */
export type ButtonBindings = Bindings<number>;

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

export const DEFAULT_BUTTONS: ButtonBindings = {
  left: [14],
  right: [15],
  up: [12],
  down: [13],
  pause: [9],
  'give-up': [8],
  hint: [3],
  rewind: [2],
  undo: [4],
  step: [5],
  restart: [11],
};

export const SLOWEST_PERCENT = 50;

/**
 * Puts a key or button in one of an action's places. If another place had it, that place gets the one that it replaces.
 * No action is left with nothing: it is given this action's other one, and if there is none the answer is undefined.
 */
export function rebind<Input>(
  bindings: Bindings<Input>,
  action: BindableAction,
  index: number,
  input: Input,
): Bindings<Input> | undefined {
  const own = bindings[action];
  const holder = BINDABLE_ACTIONS.find((each) => bindings[each].includes(input));
  if (!holder) return { ...bindings, [action]: own.toSpliced(index, 1, input) };

  const isHoldersLast = bindings[holder].length === 1;
  const given = isHoldersLast && index >= own.length ? 0 : index;
  const replaced = own.slice(given, given + 1);
  const held = bindings[holder].flatMap((each) => (each === input ? replaced : [each]));
  if (held.length === 0) return undefined;
  return { ...bindings, [holder]: held, [action]: (holder === action ? held : own).toSpliced(given, 1, input) };
}
