import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LONGEST_PACK_NAME } from '../../app/game/pack.ts';
import { NEW_LEVEL_TEXT } from '../../app/workshop/level-editing.ts';
import { host } from '../host/host.ts';
import { choosePack } from '../host/library.ts';
import { enterInField } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { tell } from '../shell/notices.tsx';
import { addLevelFile } from './open-editor.tsx';

export function NewPack({ onDone }: { onDone: () => void }): VNode {
  const name = useSignal('');
  const make = async (): Promise<void> => {
    onDone();
    const named = await host.request('name-pack', name.value.trim() || 'My pack');
    if ('failure' in named) tell(named.failure);
    else if (await addLevelFile({ packId: named.id, fileName: 'level1.txt' }, NEW_LEVEL_TEXT))
      await choosePack(named.id);
  };
  return (
    <Dialog title="New pack" onBack={onDone} onPress={enterInField(make)}>
      <p class="dim">A pack is a folder of levels, with its own progress and high scores.</p>
      <label class="field">
        <span>Name</span>
        <input
          type="text"
          placeholder="My pack"
          maxLength={LONGEST_PACK_NAME}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
      </label>
      <Menu
        items={[
          { label: 'Make it', run: make },
          { label: 'Cancel', run: onDone },
        ]}
      />
    </Dialog>
  );
}
