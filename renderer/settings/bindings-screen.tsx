import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  BINDABLE_ACTIONS,
  type BindableAction,
  type Bindings,
  DEFAULT_BUTTONS,
  DEFAULT_KEYS,
  rebind,
} from '../../app/profile/settings.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { takeButtons } from '../input/gamepad.ts';
import { labelOfButton, labelOfCode } from '../input/key-labels.ts';
import { FIXED_KEYS } from '../input/keyboard.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { Page } from '../shell/page.tsx';

const BINDING_INDEXES = [0, 1];

const ACTION_NAMES: Readonly<Record<BindableAction, TextId>> = {
  left: 'keys.left',
  right: 'keys.right',
  up: 'keys.up',
  down: 'keys.down',
  pause: 'controls.pause',
  'give-up': 'keys.again-or-give-up',
  hint: 'play.hint',
  rewind: 'keys.rewind',
  undo: 'common.undo',
  redo: 'common.redo',
  step: 'controls.step',
  restart: 'controls.restart',
  hurry: 'keys.hurry',
  look: 'controls.look',
};

const nameOf = (action: BindableAction): string => t(ACTION_NAMES[action]);

/** The keyboard or the gamepad. `Input` is one of its keys or buttons. */
interface Device<Input> {
  readonly words: Readonly<Record<'title' | 'asking' | 'press' | 'reset' | 'note', TextId>>;
  readonly usual: Bindings<Input>;
  read(): Bindings<Input>;
  save(bindings: Bindings<Input>): void;
  labelOf(input: Input): string;
  /** Listens for a key or button, until the returned function is called. */
  listen(take: (input: Input) => void, refuse: (why: TextId) => void): () => void;
}

const KEYBOARD: Device<string> = {
  words: { title: 'keys.title', asking: 'keys.asking', press: 'keys.press', reset: 'keys.reset', note: 'keys.note' },
  usual: DEFAULT_KEYS,
  read: () => stored.settings.value.keys,
  save: (keys) => saveSettings({ keys }),
  labelOf: labelOfCode,
  listen(take, refuse) {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, repeat, ctrlKey, altKey, metaKey } = event;
      if (repeat || code in FIXED_KEYS || code === 'Tab') return;
      event.preventDefault();
      if (ctrlKey || altKey || metaKey || /^(Control|Alt|Meta)/.test(code)) refuse('keys.modifier');
      // On a Mac, Caps Lock is "down" for as long as its light is on.
      else if (/^(F\d+|CapsLock|Unidentified|)$/.test(code)) refuse('keys.taken');
      else take(code);
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  },
};

const GAMEPAD: Device<number> = {
  words: { title: 'pad.title', asking: 'pad.asking', press: 'pad.press', reset: 'pad.reset', note: 'pad.note' },
  usual: DEFAULT_BUTTONS,
  read: () => stored.settings.value.buttons,
  save: (buttons) => saveSettings({ buttons }),
  labelOf: labelOfButton,
  listen: takeButtons,
};

export const keysScreen = (): VNode => <BindingsScreen device={KEYBOARD} />;
export const buttonsScreen = (): VNode => <BindingsScreen device={GAMEPAD} />;

interface Binding {
  readonly action: BindableAction;
  readonly index: number;
}

function BindingsScreen<Input>({ device }: { device: Device<Input> }): VNode {
  const [bindings, { words }] = [device.read(), device];
  const asked = useSignal<Binding | null>(null);
  return (
    <Page title={t(words.title)} world="mine" class="settings">
      {BINDABLE_ACTIONS.map((action) => (
        <div class="binding">
          <span>{nameOf(action)}</span>
          {BINDING_INDEXES.map((index) => {
            const input = bindings[action][index];
            const label = input === undefined ? t('keys.none') : device.labelOf(input);
            return (
              <button
                type="button"
                class="item key"
                aria-label={t('keys.binding', { action: nameOf(action), key: label })}
                onClick={() => (asked.value = { action, index })}
              >
                {label}
              </button>
            );
          })}
        </div>
      ))}
      <Menu items={[{ label: t(words.reset), run: () => device.save(device.usual) }]} />
      <p class="dim">{t(words.note)}</p>
      {asked.value && <Asking device={device} {...asked.value} onDone={() => (asked.value = null)} />}
    </Page>
  );
}

function Asking<Input>({
  device,
  action,
  index,
  onDone,
}: Binding & { device: Device<Input>; onDone: () => void }): VNode {
  const refusal = useSignal<TextId | null>(null);
  useLayoutEffect(() => {
    const take = (input: Input): void => {
      const bindings = rebind(device.read(), action, index, input);
      if (bindings) {
        device.save(bindings);
        onDone();
      } else refuse('keys.only-one');
    };
    const refuse = (why: TextId): void => {
      refusal.value = why;
    };
    return device.listen(take, refuse);
  }, []);
  return (
    <Dialog title={t(device.words.asking, { action: nameOf(action) })} onBack={onDone}>
      <p class={refusal.value ? 'bad' : ''} role="status">
        {t(refusal.value ?? device.words.press)}
      </p>
      <Menu items={[{ label: t('common.cancel'), run: onDone }]} />
    </Dialog>
  );
}
