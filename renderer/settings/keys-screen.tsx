import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { BINDABLE_ACTIONS, type BindableAction, DEFAULT_KEYS, rebind } from '../../app/profile/settings.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { FIXED_KEYS, labelOfCode } from '../input/keyboard.ts';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { Page } from '../shell/page.tsx';
import { capitalised } from '../text/format.ts';

const PLACES = [0, 1];

const nameOf = (action: BindableAction): string => capitalised(action.replace('-', ' '));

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
    <Page title="Keys" world="mine" class="settings">
      {BINDABLE_ACTIONS.map((action) => (
        <div class="binding">
          <span>{nameOf(action)}</span>
          {PLACES.map((place) => {
            const code = keys[action][place];
            const label = code ? labelOfCode(code) : 'none';
            const ask = (): void => {
              asked.value = { action, place };
            };
            return (
              <button type="button" class="item key" aria-label={`${nameOf(action)}: ${label}`} onClick={ask}>
                {label}
              </button>
            );
          })}
        </div>
      ))}
      <Menu items={[{ label: 'Use the usual keys', run: () => saveSettings({ keys: DEFAULT_KEYS }) }]} />
      <p class="dim">Gamepad: A chooses, B goes back, X rewinds, Y hints, Select gives up and Start pauses.</p>
      {asked.value && (
        <Dialog title={`A key for ${nameOf(asked.value.action)}`} onPress={take} onBack={close}>
          <p>Press it now. Enter, Space, Escape, Tab and the F keys are taken.</p>
          <Menu items={[{ label: 'Cancel', run: close }]} />
        </Dialog>
      )}
    </Page>
  );
}
