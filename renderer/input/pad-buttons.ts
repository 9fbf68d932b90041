import type { Action } from './controls.ts';

/** By their numbers in the standard mapping. */
const BUTTONS: readonly (readonly [index: number, action: Action])[] = [
  [0, 'confirm'],
  [1, 'back'],
  [2, 'rewind'],
  [3, 'hint'],
  [4, 'undo'],
  [5, 'step'],
  [8, 'give-up'],
  [9, 'pause'],
];
const CROSS: typeof BUTTONS = [
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

/** A stick must go further to start than to stay, so that one resting on the edge does not chatter. */
const DEAD_ZONE = { start: 0.5, stay: 0.35 };

export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** What a gamepad asks for now, given what it asked for a moment ago. */
export function padActions({ mapping, axes, buttons }: PadState, before: ReadonlySet<Action>): Set<Action> {
  // Any pad has a stick and a few buttons, but only the standard mapping says where the cross is.
  const known = mapping === 'standard' ? [...BUTTONS, ...CROSS] : BUTTONS;
  const actions = new Set(known.filter(([index]) => buttons[index]?.pressed).map(([, action]) => action));
  const [across = 0, down = 0] = axes;
  const tilts = { left: -across, right: across, up: -down, down } as const;
  for (const [action, tilt] of Object.entries(tilts) as [Action, number][]) {
    if (tilt > DEAD_ZONE[before.has(action) ? 'stay' : 'start']) actions.add(action);
  }
  return actions;
}
