import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { EFFECTS } from '../../app/game/effects.ts';
import { oneLine } from '../../app/game/formats/fields.ts';
import type { Problem } from '../../app/game/formats/problem.ts';
import { makePickups, parsePickups } from '../../app/game/formats/rule-lines.ts';
import { t } from '../../app/text/catalogue.ts';
import { offsetOf } from '../../app/workshop/level-editing.ts';
import type { Editor } from './editor.ts';
import { KeyButton } from './key-button.tsx';
import { isTooLong } from './sharing.ts';
import { FoundLevel } from './toolbox.tsx';
import { describeLocation } from './verdict.tsx';

const MOST_LISTED = 20;
const MOST_COLOURED = 2000;
const FIELDS = ['name', 'author', 'hint'] as const;

/** The level's fields, its text as it will be saved, and what is wrong with it. `children` are buttons for the text. */
export function TextPane({ editor, children }: { editor: Editor; children: ComponentChildren }): VNode {
  const textBox = useRef<HTMLTextAreaElement>(null);
  const [text, { level, problems }] = [editor.text.value, editor.parsed.value];
  const point = ({ line, column }: Problem): void => {
    const offset = offsetOf(text, line, column);
    textBox.current?.setSelectionRange(offset, offset + 1);
    textBox.current?.focus();
  };
  return (
    <div class="text-pane">
      {FIELDS.map((field) => (
        <Field
          label={t(`field.${field}`)}
          kept={level?.[field] ?? ''}
          tidy={oneLine}
          onType={(value) => editor.typeField(field, value)}
        />
      ))}
      <div class="rule-fields">
        <Field
          label={t('field.pickups')}
          tip={t('field.pickups-tip', { names: EFFECTS.join(', ') })}
          kept={makePickups(level?.pickups ?? [])}
          tidy={(names) => makePickups(parsePickups(names).effects)}
          onType={(names) => editor.typePickups(names)}
        />
        <KeyButton run={() => editor.needAllKeys(!level?.keys)} isOn={level?.keys === 'all'}>
          {t('field.all-keys')}
        </KeyButton>
      </div>
      <div class="level-text">
        <div>
          <pre aria-hidden="true">
            {withDimAir(text)}
            {'\n'}
          </pre>
          <textarea
            ref={textBox}
            aria-label={t('editor.text')}
            wrap="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => {
              if (isTooLong(currentTarget.value)) currentTarget.value = text;
              else editor.typeText(currentTarget.value);
            }}
          />
        </div>
      </div>
      <div class="key-row">{children}</div>
      <ul class="scrolls problems" aria-label={t('editor.problems')}>
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <li>
            <button type="button" onClick={() => point(problem)}>
              <span class={problem.severity === 'error' ? 'bad' : 'doubt'}>
                {t('report.severity', { location: describeLocation(problem), severity: problem.severity })}
              </span>{' '}
              {problem.message}
            </button>
          </li>
        ))}
        {problems.length === 0 && <li class="dim">{t('editor.no-problems')}</li>}
      </ul>
      <FoundLevel editor={editor} />
    </div>
  );
}

/** Dims the noughts that stand for air, so that the other symbols stand out. */
function withDimAir(text: string): ComponentChildren {
  const parts = text.slice(0, MOST_COLOURED).split(/(0+)/);
  return [
    ...parts.map((part, index) => (index % 2 ? <span class="air">{part}</span> : part)),
    text.slice(MOST_COLOURED),
  ];
}

interface FieldProps {
  readonly label: string;
  readonly tip?: string;
  readonly kept: string;
  /** Returns the typed text as the level's file would store it. */
  readonly tidy: (typed: string) => string;
  readonly onType: (typed: string) => void;
}

function Field({ label, tip, kept, tidy, onType }: FieldProps): VNode {
  // While the field is being typed in it shows the raw text, since the file drops half-typed names and trailing spaces.
  const typed = useSignal('');
  return (
    <label class="field" title={tip}>
      <span class="dim">{label}</span>
      <input
        type="text"
        dir="auto"
        maxLength={200}
        value={tidy(typed.value) === kept ? typed.value : kept}
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          onType(value);
        }}
      />
    </label>
  );
}
