import type { VNode } from 'preact';
import { type Action, DIRECTIONS } from './controls.ts';
import { usesGamepad } from './gamepad.ts';
import { labelOfKey } from './keyboard.ts';

const PAD_LABELS: Readonly<Record<Action | 'move', string>> = {
  move: 'Stick',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  confirm: 'A',
  back: 'B',
  rewind: 'X',
  hint: 'Y',
  'give-up': 'Select',
  pause: 'Start',
};

function labelOf(action: Action | 'move'): string {
  if (usesGamepad.value) return PAD_LABELS[action];
  if (action === 'move') return DIRECTIONS.map(labelOfKey).join('');
  if (action === 'confirm') return 'Enter';
  return action === 'back' ? 'Esc' : labelOfKey(action);
}

/** The key or button for an action, as this player has it. */
export function KeyCap({ action }: { action: Action | 'move' }): VNode {
  return <kbd>{labelOf(action)}</kbd>;
}
