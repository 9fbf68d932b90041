import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LONGEST_PACK_NAME } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { storedName } from '../../app/text/default-names.ts';
import { host } from '../host/host.ts';
import { choosePack } from '../host/library.ts';
import { enterInField } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { unlessFailed } from '../shell/notices.tsx';

export function NewPack({ onDone }: { onDone: () => void }): VNode {
  const name = useSignal('');
  const make = async (): Promise<void> => {
    onDone();
    const made = unlessFailed(await host.request('add-pack', name.value.trim() || storedName('new-pack.name')));
    if (made) await choosePack(made.id);
  };
  return (
    <Dialog title={t('new-pack.title')} onBack={onDone} onPress={enterInField(make)}>
      <p class="dim">{t('new-pack.about')}</p>
      <label class="field">
        <span>{t('field.name')}</span>
        <input
          type="text"
          placeholder={t('new-pack.name')}
          maxLength={LONGEST_PACK_NAME}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
      </label>
      <Menu
        items={[
          { label: t('new-pack.make'), run: make },
          { label: t('common.cancel'), run: onDone },
        ]}
      />
    </Dialog>
  );
}
