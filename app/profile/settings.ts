/**
 * The actions that a key can be bound to. Enter, Space and Escape always work the menus, so no binding locks a player
 * out.
 */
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
  'redo',
  'step',
  'restart',
  'hurry',
  'look',
] as const;
export type BindableAction = (typeof BINDABLE_ACTIONS)[number];

export type Bindings<Input> = Record<BindableAction, Input[]>;
/** `KeyboardEvent.code` values, which name a key by its position and not by its letter. */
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
  redo: ['KeyY', 'KeyC'],
  step: ['Period'],
  restart: ['KeyT'],
  hurry: ['ShiftLeft', 'KeyF'],
  look: ['KeyL', 'KeyE'],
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
  redo: [7],
  step: [5],
  restart: [11],
  hurry: [6],
  look: [10],
};

export const SLOWEST_PERCENT = 50;

/**
 * Binds a key or button as an action's first or second input. If it was bound elsewhere, the two bindings swap. An
 * action that would be left with no input gets one of this action's, and if that is impossible the result is undefined.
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
