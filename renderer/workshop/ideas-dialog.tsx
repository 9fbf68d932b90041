import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { describeIdea, IDEA_IDS, type IdeaId, nameOfIdea } from '../../app/game/ideas/table.ts';
import { ideasInLogbook } from '../../app/play/idea-moments.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { profile } from '../host/profile.ts';
import { rescueFocus } from '../input/focus.ts';
import { IdeaList, namesOfIdeas } from '../play/idea-list.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import type { Editor } from './editor.ts';
import type { Analysis } from './solver-answers.ts';

interface IdeasProps {
  readonly ideas: Analysis['ideas'];
}

/** He is a player too, so the ideas that he has not met are listed only once he asks for them. */
const showsAll = signal(false);

/** Names the ideas that the level needs, and opens the dialog. */
export function IdeasButton({ ideas, onClick }: IdeasProps & { readonly onClick: () => void }): VNode {
  const words = summaryOf(ideas);
  return (
    <button type="button" class="key needed-ideas" title={words} onClick={onClick}>
      <Picture name="ui/idea" />
      <span>{words}</span>
    </button>
  );
}

function summaryOf(ideas: Analysis['ideas']): string {
  if (!ideas) return t('needs.no-win');
  if (ideas === 'thinking') return t('needs.thinking');
  if (ideas === 'failed' || !ideas.value) return t('needs.unknown');
  if (ideas.value.length === 0) return t('needs.none');
  return t(ideas.isProven ? 'needs.these' : 'needs.perhaps', {
    count: ideas.value.length,
    names: namesOfIdeas(ideas.value),
  });
}

/** Where the author chooses the ideas on the level's `needs:` line. */
export function IdeasDialog({ editor, ideas, onClose }: IdeasProps & { editor: Editor; onClose: () => void }): VNode {
  const required = editor.parsed.value.level?.needs ?? [];
  const needed = (typeof ideas === 'object' && ideas.value) || [];
  const pointed = useSignal<IdeaId | undefined>(undefined);
  // It only grows, so that no button goes from under the cursor.
  const met = useMemo(() => new Set([...ideasInLogbook(profile), ...(editor.lastWin.value?.ideas ?? [])]), []);
  for (const id of [...required, ...needed]) met.add(id);
  const listed = IDEA_IDS.filter((id) => showsAll.value || met.has(id));
  const hiddenCount = IDEA_IDS.length - listed.length;
  useLayoutEffect(rescueFocus, [hiddenCount]);
  const showAll = (): void => {
    showsAll.value = true;
  };
  return (
    <Dialog title={t('needs.title')} class="choose-ideas" onBack={onClose}>
      <p class="dim">{t('needs.about')}</p>
      <IdeaList
        ideas={listed}
        initial={required[0] ?? needed[0]}
        isOn={(id) => required.includes(id)}
        isLit={(id) => needed.includes(id)}
        onChoose={(id) => editor.toggleNeed(id)}
        onPoint={(id) => (pointed.value = id)}
      />
      <p class="pointed-idea" role="status">
        {pointed.value && (
          <>
            <b>{nameOfIdea(pointed.value)}</b> {describeIdea(pointed.value)}{' '}
            <Standing id={pointed.value} ideas={ideas} />
          </>
        )}
      </p>
      <Menu
        items={[
          hiddenCount > 0 && { label: t('needs.show-all', { count: hiddenCount }), run: showAll },
          { label: t('common.ok'), run: onClose },
        ]}
      />
    </Dialog>
  );
}

function Standing({ id, ideas }: IdeasProps & { readonly id: IdeaId }): VNode | null {
  if (typeof ideas !== 'object' || !ideas.value) return null;
  if (!ideas.value.includes(id)) return <span class="bad">{t('needs.is-not')}</span>;
  return <span class={ideas.isProven ? 'good' : 'doubt'}>{t(ideas.isProven ? 'needs.is' : 'needs.may-be')}</span>;
}
