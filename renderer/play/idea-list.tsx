import type { VNode } from 'preact';
import { type IdeaId, nameOfIdea } from '../../app/game/ideas/table.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';

/** Some names hold a comma. */
const SEPARATOR = ';';

export function namesOfIdeas(ideas: readonly IdeaId[]): string {
  return ideas.map(nameOfIdea).join(`${SEPARATOR} `);
}

/** As `namesOfIdeas`, but a line breaks between two names sooner than within one. Those that are `unnamed` are counted. */
export function IdeaNames({ ideas, unnamed = 0 }: { ideas: readonly IdeaId[]; unnamed?: number }): VNode {
  const names = [...ideas.map(nameOfIdea), ...(unnamed > 0 ? [t('ideas.and-more', { count: unnamed })] : [])];
  return (
    <>
      {names.map((name, index) => (
        <>
          <span class="idea-name">
            {name}
            {index < names.length - 1 && SEPARATOR}
          </span>{' '}
        </>
      ))}
    </>
  );
}

interface IdeaListProps {
  /** Null keeps the place of an idea that must not be given away. */
  readonly ideas: readonly (IdeaId | null)[];
  readonly isOn: (id: IdeaId) => boolean;
  /** Whether it has a bulb beside its name. */
  readonly isLit?: (id: IdeaId) => boolean;
  readonly onChoose: (id: IdeaId) => void;
  readonly onPoint?: (id: IdeaId) => void;
  /** It starts with the focus. */
  readonly initial?: IdeaId;
}

/** A button for each idea. */
export function IdeaList({ ideas, isOn, isLit, onChoose, onPoint, initial }: IdeaListProps): VNode {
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
            {isLit?.(id) && <Picture name="ui/idea" label={t('needs.is')} />} {nameOfIdea(id)}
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
