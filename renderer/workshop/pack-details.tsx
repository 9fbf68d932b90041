import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usualChapter, WORLDS } from '../../app/game/worlds.ts';
import { t } from '../../app/text/catalogue.ts';
import { PACK_FIELDS, type WorldLine } from '../../app/workshop/pack-editing.ts';
import { livePack } from '../host/library.ts';
import { Choice } from '../shell/choice.tsx';
import { Menu } from '../shell/menu.tsx';
import { questions } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import type { EditedPack } from './edited-pack.ts';
import { KeyButton } from './key-button.tsx';
import { PathRows } from './path-rows.tsx';
import { shortcutOf } from './shortcuts.ts';

const LONGEST = { title: 100, author: 200, about: 500, story: 500, ending: 500 };
const LEVELS_A_WORLD = 10;

/** All that pack.txt says. Only the lines that are changed here are written. */
export function PackDetailsScreen({ pack, onLeave }: { pack: EditedPack; onLeave: () => void }): VNode {
  const now = pack.details.value;
  const { worlds } = now;
  const save = async (): Promise<void> => {
    if (await pack.save()) onLeave();
  };
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const run = shortcutOf(event, { s: save });
      if (run) event.preventDefault();
      if (!event.repeat && questions.value.length === 0) run?.();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [pack]);
  const addWorld = (): void => {
    const last = worlds.at(-1);
    const world = WORLDS[(last ? WORLDS.indexOf(last.world) + 1 : 0) % WORLDS.length] ?? usualChapter(1).world;
    pack.edit({ worlds: [...worlds, { world, firstNumber: last ? last.firstNumber + LEVELS_A_WORLD : 1 }] });
  };

  return (
    <Page title={t('details.heading')} world={worlds[0]?.world} class="pack-details" onBack={onLeave}>
      <div class="scrolls">
        {PACK_FIELDS.map((field) => (
          <label class="field">
            <span class="dim">{t(`field.${field}`)}</span>
            <input
              type="text"
              dir="auto"
              maxLength={LONGEST[field]}
              value={now[field]}
              onInput={({ currentTarget }) => pack.edit({ [field]: currentTarget.value })}
            />
          </label>
        ))}
        {worlds.length === 0 && <p class="dim">{t('details.no-worlds')}</p>}
        {worlds.map((line, index) => (
          <WorldRow line={line} onChange={(...lines) => pack.edit({ worlds: worlds.toSpliced(index, 1, ...lines) })} />
        ))}
        <KeyButton run={addWorld}>{t('details.add-world')}</KeyButton>
        <PathRows
          text={now.paths}
          files={livePack(pack.packId).value.files}
          onChange={(paths) => pack.edit({ paths })}
        />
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
