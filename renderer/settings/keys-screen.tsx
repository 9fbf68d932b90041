import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { BINDABLE_ACTIONS, type BindableAction, DEFAULT_KEYS, rebind } from '../../app/profile/settings.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { FIXED_KEYS, labelOfCode } from '../input/keyboard.ts';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { Page } from '../shell/page.tsx';

const PLACES = [0, 1];

const ACTION_NAMES: Readonly<Record<BindableAction, TextId>> = {
  left: 'keys.left',
  right: 'keys.right',
  up: 'keys.up',
  down: 'keys.down',
  pause: 'controls.pause',
  'give-up': 'keys.give-up',
  hint: 'play.hint',
  rewind: 'keys.rewind',
  undo: 'common.undo',
  step: 'controls.step',
  restart: 'controls.restart',
};

const nameOf = (action: BindableAction): string => t(ACTION_NAMES[action]);

/** Tab moves the focus, and the function keys belong to the window. */
const isReserved = (code: string): boolean => code in FIXED_KEYS || /^(Tab|F\d+|)$/.test(code);

export function KeysScreen(): VNode {
  const { keys } = stored.settings.value;
  const asked = useSignal<{ action: BindableAction; place: number } | null>(null);
  const close = (): void => {
    asked.value = null;
  };
  const take: PressHandler = ({ code, isRepeat }) => {
    if (!asked.value || isRepeat || isReserved(code)) return false;
    saveSettings({ keys: rebind(keys, asked.value.action, asked.value.place, code) });
    close();
    return true;
  };

  return (
    <Page title={t('keys.title')} world="mine" class="settings">
      {BINDABLE_ACTIONS.map((action) => (
        <div class="binding">
          <span>{nameOf(action)}</span>
          {PLACES.map((place) => {
            const code = keys[action][place];
            const label = code ? labelOfCode(code) : t('keys.none');
            const ask = (): void => {
              asked.value = { action, place };
            };
            return (
              <button
                type="button"
                class="item key"
                aria-label={t('keys.binding', { action: nameOf(action), key: label })}
                onClick={ask}
              >
                {label}
              </button>
            );
          })}
        </div>
      ))}
      <Menu items={[{ label: t('keys.reset'), run: () => saveSettings({ keys: DEFAULT_KEYS }) }]} />
      <p class="dim">{t('keys.gamepad')}</p>
      {asked.value && (
        <Dialog title={t('keys.asking', { action: nameOf(asked.value.action) })} onPress={take} onBack={close}>
          <p>{t('keys.press')}</p>
          <Menu items={[{ label: t('common.cancel'), run: close }]} />
        </Dialog>
      )}
    </Page>
  );
}
