import type { Command } from '../../game/command.ts';
import type { TimedEffect } from '../../game/effects.ts';
import { STEPS_PER_TICK } from '../../game/rules.ts';

export const COMMANDS = ['none', 'left', 'right', 'up', 'down'] as const satisfies Command[];
export const COMMAND_COUNT = COMMANDS.length;
/** The index of `none`. */
export const WAIT = 0;

/** An index into `COMMANDS` for each tick. It is the way that he is to go, even while the keys are reversed. */
export type Route = Uint8Array;

/** How many one-pixel steps he takes in a tick. */
export type Pace = (typeof STEPS_PER_TICK)[keyof typeof STEPS_PER_TICK];
export const { slow: SLOW, normal: NORMAL, fast: FAST } = STEPS_PER_TICK;

export function paceUnder(effect: TimedEffect | null): Pace {
  return effect === 'fast' || effect === 'slow' ? STEPS_PER_TICK[effect] : NORMAL;
}

export function effectFor(pace: Pace): TimedEffect | null {
  if (pace === NORMAL) return null;
  return pace === SLOW ? 'slow' : 'fast';
}
