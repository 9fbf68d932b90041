import type { PracticeMode } from '../../app/play/play-mode.ts';
import { isDirection } from '../input/controls.ts';
import type { Press } from '../input/presses.ts';
import type { PlayPhase } from './live-play.ts';

/**
 * What a press means depends on the state of the try.
 * - `playing`: time runs, or will with the first move.
 * - `held`: time stands after an undo, a rewind, a restart or a hint.
 * - `stepping`: time moves one tick for each press of Step.
 * - `dying`, then `lost`: his death is shown, and then the try waits for a key.
 * - `won`: he has reached the door.
 */
export type TryState = 'playing' | 'held' | 'stepping' | 'dying' | 'lost' | 'won';

/** `pass` leaves the press to the keys that all play shares, such as steering and Pause. `ignore` keeps it from them. */
export type Intent =
  'undo' | 'redo' | 'restart' | 'restart-and-go' | 'step' | 'stop-stepping' | 'leave' | 'ignore' | 'pass';

export function tryStateOf(phase: PlayPhase, isWon: boolean, isStepping: boolean): TryState {
  if (isWon) return 'won';
  if (phase === 'dying') return 'dying';
  if (phase === 'ended') return 'lost';
  if (isStepping) return 'stepping';
  return phase === 'held' ? 'held' : 'playing';
}

export function intentOf(
  state: TryState,
  { action, isRepeat }: Pick<Press, 'action' | 'isRepeat'>,
  mode: PracticeMode,
): Intent {
  if (action === undefined || (state === 'won' && mode === 'time-trial')) return 'pass';
  if (action === 'step') return state === 'dying' || state === 'lost' || state === 'won' ? 'ignore' : 'step';
  // A key that is still down from before an undo must not make the same change again.
  if (isRepeat) return state === 'playing' ? 'pass' : 'ignore';
  if (action === 'undo' || action === 'redo') return action;
  if (action === 'give-up' || action === 'restart') return 'restart';

  if (state === 'stepping') {
    if (action === 'confirm') return 'stop-stepping';
    // A held arrow says which way the next step goes, and does not set time running.
    if (isDirection(action)) return 'ignore';
  }
  if (state === 'lost') {
    if (action === 'back') return 'leave';
    // A racer wants to be off again at once, but nobody throws a half-solved puzzle away with an arrow.
    if (mode === 'puzzle') return action === 'confirm' ? 'undo' : 'pass';
    if (action === 'confirm' || isDirection(action)) return 'restart-and-go';
  }
  return 'pass';
}
