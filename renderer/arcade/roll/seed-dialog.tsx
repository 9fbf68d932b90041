import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { parseSeed } from '../../../app/arcade/roll/seed.ts';
import { MAX_SEED } from '../../../app/game/seed.ts';
import { enterInField } from '../../input/presses.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';

export function SeedDialog({ onSeed, onCancel }: { onSeed: (seed: number) => void; onCancel: () => void }): VNode {
  const text = useSignal('');
  const isRefused = useSignal(false);
  const write = (written: string): void => {
    text.value = written;
    isRefused.value = false;
  };
  const accept = (): void => {
    const seed = parseSeed(text.value);
    if (seed === undefined) isRefused.value = true;
    else onSeed(seed);
  };
  return (
    <Dialog title="Choose a course" class="roll-dialog" onBack={onCancel} onPress={enterInField(accept)}>
      <p class={isRefused.value ? 'bad' : 'dim'} role="status">
        {isRefused.value
          ? `Type a whole number from 0 to ${MAX_SEED}.`
          : 'The same number is the same course for everyone.'}
      </p>
      <input
        type="text"
        inputMode="numeric"
        aria-label="Course number"
        aria-invalid={isRefused.value}
        value={text.value}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
      <div class="roll-digits">
        {[...'1234567890'].map((digit) => (
          <button type="button" class="key" onClick={() => write(text.value + digit)}>
            {digit}
          </button>
        ))}
        <button type="button" class="key" onClick={() => write(text.value.slice(0, -1))}>
          Erase
        </button>
      </div>
      <Menu
        items={[
          { label: 'Roll it', run: accept },
          { label: 'Cancel', run: onCancel },
        ]}
      />
    </Dialog>
  );
}
