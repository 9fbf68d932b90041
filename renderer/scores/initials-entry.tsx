import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { INITIALS_LENGTH } from '../../app/profile/high-scores.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import { KeyCap } from '../input/key-cap.tsx';
import type { Press, PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { usePressGuard } from '../shell/use-press-guard.ts';
import { formatScore } from '../text/format.ts';
import { rich } from '../text/rich.ts';
import { editInitials, type Initials } from './initials.ts';

interface InitialsEntryProps {
  readonly score: number;
  readonly rank: number;
  readonly onSign: (initials: string) => void;
}

/** Whoever signed last is most likely to be playing still. */
export let lastSigned = 'AAA';

export function InitialsEntry({ score, rank, onSign }: InitialsEntryProps): VNode {
  const initials = useSignal<Initials>({ text: lastSigned, cursor: 0 });
  const { isReady, swallows } = usePressGuard();
  useEffect(() => playSound('high-score'), []);

  const sign = (): void => {
    lastSigned = initials.value.text;
    onSign(lastSigned);
  };
  const edit = (from: Initials, press: Pick<Press, 'action' | 'key'>): boolean => {
    const edited = editInitials(from, press);
    if (!edited) return false;
    initials.value = edited;
    playSound('letter');
    return true;
  };
  const onPress: PressHandler = (press) => {
    if (swallows(press)) return true;
    // A gamepad's button takes one character at a time, as on an arcade machine. Enter signs at once.
    const movesOn = press.action === 'confirm' && !press.code && initials.value.cursor < INITIALS_LENGTH;
    return edit(initials.value, movesOn ? { action: 'right', key: '' } : press);
  };

  const { text, cursor } = initials.value;
  const arrow = (at: number, action: 'up' | 'down'): VNode => (
    <span class={`step-${action}`} onPointerDown={() => edit({ text, cursor: at }, { action, key: '' })} />
  );
  return (
    <Dialog title={t('scores.new')} class="result" onPress={onPress}>
      <Picture name="ui/trophy" />
      <p class="headline">{formatScore(score)}</p>
      <p>{t('scores.place', { place: rank + 1 })}</p>
      <div class="initials" role="status" data-ready={isReady}>
        {[...text].map((character, at) => (
          <span class={at === cursor && isReady ? 'initial current' : 'initial'}>
            {arrow(at, 'up')}
            <span class="character">{character}</span>
            {arrow(at, 'down')}
          </span>
        ))}
      </div>
      <p class="dim">{rich('scores.how', { key: <KeyCap action="move" /> })}</p>
      <button
        type="button"
        class={cursor === INITIALS_LENGTH ? 'item' : 'item resting'}
        onClick={() => isReady && sign()}
      >
        {t('scores.sign')}
      </button>
    </Dialog>
  );
}
