import {
  BINDABLE_ACTIONS,
  type BindableAction,
  type ButtonBindings,
  DEFAULT_BUTTONS,
} from '../../app/profile/settings.ts';
import { type Action, DIRECTIONS, isDirection } from './controls.ts';

/** A and B work the menus whatever has been rebound. */
export const FIXED_BUTTONS: readonly Action[] = ['confirm', 'back'];

/**
 * Hysteresis: a stick must tilt further to start an action than to keep it, so that it does not chatter at the edge.
 */
const DEAD_ZONE = { start: 0.5, stay: 0.35 };
/** An axis that stays in the middle for this long is taken to rest there, wherever it was first seen. */
const SETTLE_MS = 300;

/** In a menu the cross moves the cursor, whatever it has been bound to. */
export function forMenus(bindings: ButtonBindings): ButtonBindings {
  const cross = DIRECTIONS.flatMap((way) => DEFAULT_BUTTONS[way]);
  const buttonsOf = (action: BindableAction): number[] => [
    ...bindings[action].filter((button) => !cross.includes(button)),
    ...(isDirection(action) ? DEFAULT_BUTTONS[action] : []),
  ];
  return Object.fromEntries(BINDABLE_ACTIONS.map((action) => [action, buttonsOf(action)])) as ButtonBindings;
}

export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** Reads one gamepad. A wheel, a pedal or a worn stick rests off centre, so only a change from rest counts. */
export class PadReader {
  private readonly axes: { rest: number; offCentreAtMs: number }[];
  /**
   * The buttons that have been down since the pad was first seen, such as a switch or a gear lever. They are ignored.
   */
  private readonly stuck: Set<number>;

  constructor(first: PadState, nowMs: number) {
    this.axes = [0, 1].map((axis) => ({ rest: first.axes[axis] ?? 0, offCentreAtMs: nowMs }));
    this.stuck = new Set(downOn(first));
  }

  /** The numbers of those that are being pressed. */
  buttons(pad: PadState): number[] {
    const down = downOn(pad);
    for (const button of this.stuck) if (!down.includes(button)) this.stuck.delete(button);
    return down.filter((button) => !this.stuck.has(button));
  }

  /** The actions that the pad holds now. The previous ones are needed for the hysteresis. */
  actions(pad: PadState, bindings: ButtonBindings, before: ReadonlySet<Action>, nowMs: number): Action[] {
    const [across = 0, down = 0] = [0, 1].map((axis) => this.tiltOf(axis, pad.axes[axis] ?? 0, nowMs));
    const tilts = Object.entries({ left: -across, right: across, up: -down, down }) as [Action, number][];
    return [
      ...this.buttons(pad).flatMap((button) => actionOf(button, pad, bindings) ?? []),
      ...tilts.filter(([way, tilt]) => tilt > DEAD_ZONE[before.has(way) ? 'stay' : 'start']).map(([way]) => way),
    ];
  }

  /** An axis counts as tilted only as far as it is from both its resting value and the middle. */
  private tiltOf(index: number, value: number, nowMs: number): number {
    const axis = this.axes[index] as PadReader['axes'][number];
    if (Math.abs(value) > DEAD_ZONE.stay) axis.offCentreAtMs = nowMs;
    else if (nowMs - axis.offCentreAtMs >= SETTLE_MS) axis.rest = 0;
    return value > 0 ? Math.max(value - Math.max(axis.rest, 0), 0) : Math.min(value - Math.min(axis.rest, 0), 0);
  }
}

function downOn({ buttons }: PadState): number[] {
  return buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
}

function actionOf(button: number, { mapping }: PadState, bindings: ButtonBindings): Action | undefined {
  const action = FIXED_BUTTONS[button] ?? BINDABLE_ACTIONS.find((each) => bindings[each].includes(button));
  // Any pad has a stick and a few buttons, but only the standard mapping says where the cross is.
  const isGuess = mapping !== 'standard' && isDirection(action) && DEFAULT_BUTTONS[action].includes(button);
  return isGuess ? undefined : action;
}
