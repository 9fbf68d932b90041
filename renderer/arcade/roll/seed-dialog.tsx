import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { parseSeed } from '../../../app/arcade/roll/seed.ts';
import { MAX_SEED } from '../../../app/game/seed.ts';
import { t } from '../../../app/text/catalogue.ts';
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
    <Dialog title={t('roll.choose')} class="roll-dialog" onBack={onCancel} onPress={enterInField(accept)}>
      <p class={isRefused.value ? 'bad' : 'dim'} role="status">
        {isRefused.value ? t('roll.bad-seed', { most: MAX_SEED }) : t('roll.seed-is')}
      </p>
      <input
        type="text"
        inputMode="numeric"
        aria-label={t('roll.seed')}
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
          {t('roll.erase')}
        </button>
      </div>
      <Menu
        items={[
          { label: t('roll.go'), run: accept },
          { label: t('common.cancel'), run: onCancel },
        ]}
      />
    </Dialog>
  );
}
