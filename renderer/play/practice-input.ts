import { isDirection } from '../input/controls.ts';
import type { Press } from '../input/presses.ts';
import type { PlayPhase } from './live-play.ts';

/**
 * What a press means depends on the mode of the try.
 * - `playing`: time runs, or will with the first move.
 * - `held`: time stands after an undo, a rewind, a restart or a hint.
 * - `stepping`: time moves one tick for each press of Step.
 * - `dying`, then `lost`: his death is shown, and then the try waits for a key.
 * - `won`: he has reached the door.
 */
export type Mode = 'playing' | 'held' | 'stepping' | 'dying' | 'lost' | 'won';

/** `pass` leaves the press to the keys that all play shares, such as steering and Pause. `ignore` keeps it from them. */
export type Intent = 'undo' | 'restart' | 'restart-and-go' | 'step' | 'stop-stepping' | 'leave' | 'ignore' | 'pass';

export function modeOf(phase: PlayPhase, isWon: boolean, isStepping: boolean): Mode {
  if (isWon) return 'won';
  if (phase === 'dying') return 'dying';
  if (phase === 'ended') return 'lost';
  if (isStepping) return 'stepping';
  return phase === 'held' ? 'held' : 'playing';
}

export function intentOf(mode: Mode, { action, isRepeat }: Pick<Press, 'action' | 'isRepeat'>): Intent {
  if (mode === 'won' || action === undefined) return 'pass';
  if (action === 'step') return mode === 'dying' || mode === 'lost' ? 'ignore' : 'step';
  // A key that is still down from before an undo must not make the same change again.
  if (isRepeat) return mode === 'playing' ? 'pass' : 'ignore';
  if (action === 'undo') return 'undo';
  if (action === 'give-up' || action === 'restart') return 'restart';

  if (mode === 'stepping') {
    if (action === 'confirm') return 'stop-stepping';
    // A held arrow says which way the next step goes, and does not set time running.
    if (isDirection(action)) return 'ignore';
  }
  if (mode === 'lost') {
    if (action === 'back') return 'leave';
    if (action === 'confirm' || isDirection(action)) return 'restart-and-go';
  }
  return 'pass';
}
