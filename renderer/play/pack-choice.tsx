import type { VNode } from 'preact';
import { t } from '../../app/text/catalogue.ts';
import { choosePack, currentPack, packNames } from '../host/library.ts';
import { Choice } from '../shell/choice.tsx';
import { rich } from '../text/rich.ts';

export function PackChoice(): VNode {
  const options = packNames.value.map(({ id, name }) => [id, name] as const);
  return (
    <div class="pack-choice">
      <Choice label={t('pack.choice')} options={options} value={currentPack.value.id} onChange={choosePack} />
    </div>
  );
}

/** The current pack's author and blurb, and the first mistake in its pack.txt. Null if there is nothing to show. */
export function PackBlurb(): VNode | null {
  const { author, about, textProblems } = currentPack.value;
  const [mistake] = textProblems;
  if (!author && !about && !mistake) return null;
  return (
    <div class="pack-blurb">
      {(author || about) && (
        <p>
          {author && <span class="dim">{rich('pack.by', { author: <bdi>{author}</bdi> })} </span>}
          <bdi>{about}</bdi>
        </p>
      )}
      {mistake && <p class="doubt">{t('pack.mistake', { line: mistake.line, message: mistake.message })}</p>}
    </div>
  );
}
