import type { VNode } from 'preact';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { type Action, DIRECTIONS } from './controls.ts';
import { usesGamepad } from './gamepad.ts';
import { labelOfKey } from './keyboard.ts';

const PAD_LABELS: Readonly<Record<Action | 'move', TextId>> = {
  move: 'pad.stick',
  left: 'pad.left',
  right: 'pad.right',
  up: 'pad.up',
  down: 'pad.down',
  confirm: 'pad.a',
  back: 'pad.b',
  rewind: 'pad.x',
  hint: 'pad.y',
  undo: 'pad.left-shoulder',
  step: 'pad.right-shoulder',
  restart: 'keys.no-key',
  'give-up': 'pad.select',
  pause: 'pad.start',
};

function labelOf(action: Action | 'move'): string {
  if (usesGamepad.value) return t(PAD_LABELS[action]);
  if (action === 'move') return DIRECTIONS.map(labelOfKey).join('');
  if (action === 'confirm') return t('keys.enter');
  return action === 'back' ? t('keys.escape') : labelOfKey(action);
}

/** The key or button for an action, as this player has it. */
export function KeyCap({ action }: { action: Action | 'move' }): VNode {
  return <kbd>{labelOf(action)}</kbd>;
}
