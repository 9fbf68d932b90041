import type { VNode } from 'preact';
import { parsePackText } from '../../app/game/formats/pack-text.ts';
import { PATH_EXAMPLES, PATH_KINDS } from '../../app/game/formats/path-lines.ts';
import { graphOfFiles, nextNumber, type Pack } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { type TypedPath, textOfPaths, typedPathsIn } from '../../app/workshop/pack-editing.ts';
import { Choice } from '../shell/choice.tsx';
import { KeyButton } from './key-button.tsx';

const LONGEST_LINE = 2000;

interface PathRowsProps {
  readonly text: string;
  readonly files: Pack['files'];
  readonly onChange: (text: string) => void;
}

/** A row for each path, branch and secret, with what is wrong with it said as it is typed. */
export function PathRows({ text, files, onChange }: PathRowsProps): VNode {
  const rows = typedPathsIn(text);
  const parsed = parsePackText(text);
  const problems = [...parsed.problems, ...graphOfFiles(parsed.paths, files).problems];
  const replace = (index: number, ...added: TypedPath[]): void =>
    onChange(textOfPaths(rows.toSpliced(index, 1, ...added)));
  const last = nextNumber(files) - 1;
  const sample: TypedPath = { kind: 'branch', value: last > 1 && rows.length === 0 ? `${last} from 1` : '' };
  return (
    <>
      {rows.map((row, index) => (
        <div>
          <div class="world-row path-row">
            <Choice
              label=""
              options={PATH_KINDS.map((kind) => [kind, t(`path-kind.${kind}`)] as const)}
              value={row.kind}
              onChange={(kind) => replace(index, { ...row, kind })}
            />
            <input
              type="text"
              aria-label={t('details.path-levels')}
              placeholder={PATH_EXAMPLES[row.kind]}
              maxLength={LONGEST_LINE}
              value={row.value}
              onInput={({ currentTarget }) => replace(index, { ...row, value: currentTarget.value })}
            />
            <KeyButton run={() => replace(index)}>{t('details.remove')}</KeyButton>
          </div>
          <p class="path-problem" aria-live="polite">
            {problems.find(({ line }) => line === index + 1)?.message}
          </p>
        </div>
      ))}
      <KeyButton run={() => replace(rows.length, sample)}>{t('details.add-path')}</KeyButton>
    </>
  );
}
