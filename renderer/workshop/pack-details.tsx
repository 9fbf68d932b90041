import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { PACK_FILE } from '../../app/game/formats/pack-text.ts';
import { usualChapter, WORLDS } from '../../app/game/worlds.ts';
import type { ReadDetails } from '../../app/storage/pack-edits.ts';
import { t } from '../../app/text/catalogue.ts';
import { PACK_FIELDS, type PackDetails, type WorldLine } from '../../app/workshop/pack-editing.ts';
import { host } from '../host/host.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { Choice } from '../shell/choice.tsx';
import { Menu } from '../shell/menu.tsx';
import { goBack } from '../shell/navigation.ts';
import { ask, tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { daresRecode } from '../shell/recoding.ts';
import { KeyButton } from './key-button.tsx';

const LONGEST = { title: 100, author: 200, about: 500, ending: 500 };
const LEVELS_A_WORLD = 10;

/** All that pack.txt says. Only the lines that are changed here are written. */
export function PackDetailsScreen({ packId, details, isUnicode }: ReadDetails & { packId: string }): VNode {
  const change = useSignal<Partial<PackDetails>>({});
  const isSaving = useSignal(false);
  const now = { ...details, ...change.value };
  const { worlds } = now;
  const edit = (more: Partial<PackDetails>): void => {
    change.value = { ...change.value, ...more };
  };

  const save = async (): Promise<void> => {
    const numbers = worlds.map(({ firstNumber }) => firstNumber);
    if (numbers.includes(0) || new Set(numbers).size < numbers.length) {
      return tell(t('details.bad-numbers'));
    }
    if (Object.keys(change.value).length === 0) return goBack();
    if (isSaving.value || !(isUnicode || (await daresRecode(PACK_FILE)))) return;
    isSaving.value = true;
    const failure = await host.request('change-pack', { packId, change: change.value });
    isSaving.value = false;
    if (failure) return tell(failure);
    if (change.value.author && !stored.settings.value.author) saveSettings({ author: change.value.author.trim() });
    goBack();
  };
  const leave = async (): Promise<void> => {
    if (JSON.stringify(now) === JSON.stringify(details)) return goBack();
    const answer = await ask(t('details.save-title'), t('editor.unsaved', { fileName: PACK_FILE }), {
      stay: t('editor.stay'),
      save: t('editor.save'),
      discard: t('editor.discard'),
    });
    if (answer === 'save') await save();
    if (answer === 'discard') goBack();
  };
  const addWorld = (): void => {
    const last = worlds.at(-1);
    const world = WORLDS[(last ? WORLDS.indexOf(last.world) + 1 : 0) % WORLDS.length] ?? usualChapter(1).world;
    edit({ worlds: [...worlds, { world, firstNumber: last ? last.firstNumber + LEVELS_A_WORLD : 1 }] });
  };

  return (
    <Page title={t('details.heading')} world={worlds[0]?.world} class="pack-details" onBack={leave}>
      <div class="scrolls">
        {PACK_FIELDS.map((field) => (
          <label class="field">
            <span class="dim">{t(`field.${field}`)}</span>
            <input
              type="text"
              dir="auto"
              maxLength={LONGEST[field]}
              value={now[field]}
              onInput={({ currentTarget }) => edit({ [field]: currentTarget.value })}
            />
          </label>
        ))}
        {worlds.length === 0 && <p class="dim">{t('details.no-worlds')}</p>}
        {worlds.map((line, index) => (
          <WorldRow line={line} onChange={(...lines) => edit({ worlds: worlds.toSpliced(index, 1, ...lines) })} />
        ))}
        <KeyButton run={addWorld}>{t('details.add-world')}</KeyButton>
      </div>
      <Menu items={[{ label: t('editor.save'), run: save }]} />
    </Page>
  );
}

/** `onChange` gets no line if this one is removed. */
function WorldRow({ line, onChange }: { line: WorldLine; onChange: (...lines: WorldLine[]) => void }): VNode {
  return (
    <div class="world-row">
      <Choice
        label=""
        options={WORLDS.map((world) => [world, t(`world.${world}`)] as const)}
        value={line.world}
        onChange={(world) => onChange({ ...line, world })}
      />
      <label>
        <span class="dim">{t('details.from')}</span>
        <input
          type="text"
          inputMode="numeric"
          maxLength={9}
          value={line.firstNumber || ''}
          onInput={({ currentTarget }) =>
            onChange({ ...line, firstNumber: Number(currentTarget.value.replace(/\D/g, '')) })
          }
        />
      </label>
      <KeyButton run={() => onChange()}>{t('details.remove')}</KeyButton>
    </div>
  );
}
