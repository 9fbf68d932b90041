import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { INITIALS_ALPHABET, INITIALS_LENGTH } from '../../app/profile/high-scores.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { isForFingers } from '../input/hands.ts';
import { KeyCap } from '../input/key-cap.tsx';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { formatScore } from '../text/format.ts';
import { rich } from '../text/rich.ts';
import { editInitials, type Initials, type Typed } from './initials.ts';

interface InitialsEntryProps {
  readonly score: number;
  readonly rank: number;
  readonly onSign: (initials: string) => void;
}

/** The typed initials are kept outside the dialog, which is unmounted while the help or the settings are open. */
const typed = signal<Initials | undefined>(undefined);

/** It needs no guard against mashed keys: it is opened by choice, from a panel that has one. */
export function InitialsEntry({ score, rank, onSign }: InitialsEntryProps): VNode {
  // Whoever signed last is most likely to be playing still.
  const initials = typed.value ?? { text: stored.settings.value.initials, cursor: 0 };
  useEffect(() => playSound('high-score'), []);

  const sign = (): void => {
    const { text } = typed.value ?? initials;
    saveSettings({ initials: text });
    typed.value = undefined;
    onSign(text);
  };
  const edit = (from: Initials, press: Typed): boolean => {
    const edited = editInitials(from, press);
    if (!edited) return false;
    typed.value = edited;
    playSound('letter');
    return true;
  };
  const onPress: PressHandler = (press) => {
    // A letter that has been held since the run ended is not being typed.
    if (press.isRepeat && press.key.length === 1) return true;
    const now = typed.value ?? initials;
    // A gamepad's button takes one character at a time, as on an arcade machine. Enter signs at once.
    const movesOn = press.action === 'confirm' && !press.code && !press.isRepeat && now.cursor < INITIALS_LENGTH;
    return edit(now, movesOn ? { action: 'right', key: '' } : press);
  };

  const { text, cursor } = initials;
  const arrow = (at: number, action: 'up' | 'down'): VNode => (
    <span class={`step-${action}`} onPointerDown={() => edit({ text, cursor: at }, { action, key: '' })} />
  );
  return (
    <Dialog title={t('scores.new')} class="result signing" onPress={onPress}>
      <Picture name="ui/trophy" />
      <p class="headline">{formatScore(score)}</p>
      <p>{t('scores.rank', { rank: rank + 1 })}</p>
      <div class="initials" role="status">
        {[...text].map((character, at) => (
          <span class={at === cursor ? 'initial current' : 'initial'}>
            {arrow(at, 'up')}
            <span class="character" onPointerDown={() => (typed.value = { text, cursor: at })}>
              {character}
            </span>
            {arrow(at, 'down')}
          </span>
        ))}
      </div>
      {isForFingers.value ? (
        <div class="letters">
          {[...INITIALS_ALPHABET].map((key) => (
            <button
              type="button"
              class="key"
              data-quiet
              onClick={() => edit({ text, cursor: cursor % INITIALS_LENGTH }, { action: undefined, key })}
            >
              {key}
            </button>
          ))}
        </div>
      ) : (
        <p class="dim">{rich('scores.how', { key: <KeyCap action="move" /> })}</p>
      )}
      <button type="button" class={cursor === INITIALS_LENGTH ? 'item' : 'item resting'} onClick={sign}>
        {t('scores.sign')}
      </button>
    </Dialog>
  );
}
