import type { VNode } from 'preact';
import { type IdeaId, nameOfIdea } from '../../app/game/ideas/table.ts';
import { t } from '../../app/text/catalogue.ts';

export function namesOfIdeas(ideas: readonly IdeaId[]): string {
  // Some names hold a comma.
  return ideas.map(nameOfIdea).join(' · ');
}

interface IdeaListProps {
  /** Null keeps the place of an idea that must not be given away. */
  readonly ideas: readonly (IdeaId | null)[];
  readonly isOn: (id: IdeaId) => boolean;
  readonly onChoose: (id: IdeaId) => void;
  readonly onPoint?: (id: IdeaId) => void;
  /** It starts with the focus. */
  readonly initial?: IdeaId;
}

/** A button for each idea. */
export function IdeaList({ ideas, isOn, onChoose, onPoint, initial }: IdeaListProps): VNode {
  return (
    <div class="idea-list">
      {ideas.map((id, index) =>
        id ? (
          <button
            key={id}
            type="button"
            class="key"
            aria-pressed={isOn(id)}
            data-initial={id === initial || undefined}
            onFocus={() => onPoint?.(id)}
            onPointerEnter={() => onPoint?.(id)}
            onClick={() => onChoose(id)}
          >
            {nameOfIdea(id)}
          </button>
        ) : (
          <span key={index} role="img" aria-label={t('ideas.unfound')}>
            ?
          </span>
        ),
      )}
    </div>
  );
}
