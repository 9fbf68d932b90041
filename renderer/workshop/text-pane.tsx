import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Problem } from '../../app/game/formats/problem.ts';
import { t } from '../../app/text/catalogue.ts';
import { offsetOf } from '../../app/workshop/level-editing.ts';
import type { Editor } from './editor.ts';
import { isTooLong } from './sharing.ts';
import { describePlace } from './verdict.tsx';

const MOST_LISTED = 20;
const MOST_COLOURED = 2000;
const FIELDS = ['name', 'author', 'hint'] as const;

/** The level's fields, its text as it will be saved, and what is wrong with it. */
export function TextPane({ editor }: { editor: Editor }): VNode {
  const textBox = useRef<HTMLTextAreaElement>(null);
  const [text, { problems }] = [editor.text.value, editor.parsed.value];
  const point = ({ line, column }: Problem): void => {
    const offset = offsetOf(text, line, column);
    textBox.current?.setSelectionRange(offset, offset + 1);
    textBox.current?.focus();
  };
  return (
    <div class="text-pane">
      {FIELDS.map((field) => (
        <Field editor={editor} field={field} />
      ))}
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
      <ul class="scrolls problems" aria-label={t('editor.problems')}>
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <li>
            <button type="button" onClick={() => point(problem)}>
              <span class={problem.severity === 'error' ? 'bad' : 'doubt'}>
                {t('report.severity', { place: describePlace(problem), severity: problem.severity })}
              </span>{' '}
              {problem.message}
            </button>
          </li>
        ))}
        {problems.length === 0 && <li class="dim">{t('editor.no-problems')}</li>}
      </ul>
    </div>
  );
}

/** Among four hundred noughts, nothing else would stand out. */
function withDimAir(text: string): ComponentChildren {
  const parts = text.slice(0, MOST_COLOURED).split(/(0+)/);
  return [
    ...parts.map((part, index) => (index % 2 ? <span class="air">{part}</span> : part)),
    text.slice(MOST_COLOURED),
  ];
}

function Field({ editor, field }: { editor: Editor; field: (typeof FIELDS)[number] }): VNode {
  // The text keeps no space at the end of a field, but one that is being typed needs it.
  const typed = useSignal('');
  const kept = editor.parsed.value.level?.[field] ?? '';
  return (
    <label class="field">
      <span class="dim">{t(`field.${field}`)}</span>
      <input
        type="text"
        maxLength={200}
        value={typed.value.replace(/\s+/g, ' ').trim() === kept ? typed.value : kept}
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          editor.typeField(field, value);
        }}
      />
    </label>
  );
}
