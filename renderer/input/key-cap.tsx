import type { VNode } from 'preact';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { stored } from '../host/profile.ts';
import { type Action, DIRECTIONS } from './controls.ts';
import { hands } from './hands.ts';
import { labelOfButton, labelOfCode } from './key-labels.ts';
import { FIXED_BUTTONS } from './pad-buttons.ts';

type Prompted = Action | 'move';

/** What is on each of the controls for thumbs. */
export const TOUCH_PICTURES: Partial<Record<Prompted, string>> = {
  move: 'ui/touch-move',
  confirm: 'ui/touch-wait',
  pause: 'ui/touch-pause',
  hint: 'ui/touch-hint',
  undo: 'ui/touch-undo',
  redo: 'ui/touch-redo',
  down: 'ui/touch-down',
  rewind: 'ui/touch-rewind',
  step: 'ui/touch-step',
  'give-up': 'ui/touch-again',
};

/** What a screen reader says for a picture that stands in a sentence. */
const TOUCH_NAMES: Partial<Record<Prompted, TextId>> = {
  move: 'touch.steering',
  confirm: 'touch.wait',
  pause: 'controls.pause',
  hint: 'play.hint',
  undo: 'common.undo',
  redo: 'common.redo',
  down: 'keys.down',
  rewind: 'keys.rewind',
  step: 'controls.step',
  'give-up': 'touch.again',
};

function keyFor(action: Prompted): string {
  if (action === 'move') return DIRECTIONS.map(keyFor).join('');
  if (action === 'confirm' || action === 'back') return t(action === 'back' ? 'keys.escape' : 'keys.enter');
  const [code] = stored.settings.value.keys[action];
  return code ? labelOfCode(code) : t('keys.no-key');
}

function buttonFor(action: Prompted): string {
  if (action === 'move') return t('pad.stick');
  if (action === 'confirm' || action === 'back') return labelOfButton(FIXED_BUTTONS.indexOf(action));
  const [button] = stored.settings.value.buttons[action];
  return button === undefined ? t('keys.no-key') : labelOfButton(button);
}

/** The key or button that this player uses for an action, as plain text. */
export function nameOfKey(action: Prompted): string {
  return hands.value === 'pad' ? buttonFor(action) : keyFor(action);
}

/** The key, button or picture that this player uses for an action. Null if there is none for touch. */
export function KeyCap({ action }: { action: Prompted }): VNode | null {
  if (hands.value !== 'touch') return <kbd>{nameOfKey(action)}</kbd>;
  const [picture, name] = [TOUCH_PICTURES[action], TOUCH_NAMES[action]];
  return picture ? <Picture name={picture} label={name && t(name)} /> : null;
}

/** The key cap to print on a button. It is left out for touch, where the button is simply tapped. */
export function Shortcut({ action }: { action: Action }): VNode | null {
  return hands.value === 'touch' ? null : <KeyCap action={action} />;
}
