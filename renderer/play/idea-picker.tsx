import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { describeIdea, type IdeaId } from '../../app/game/ideas/table.ts';
import { ideasInLogbook } from '../../app/play/idea-moments.ts';
import { t } from '../../app/text/catalogue.ts';
import { profile } from '../host/profile.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { IdeaList } from './idea-list.tsx';

interface IdeaPickerProps {
  readonly chosen?: IdeaId;
  /** Undefined leaves the idea to the generator. */
  readonly onChoose: (id: IdeaId | undefined) => void;
  readonly onCancel: () => void;
}

/** Asks which idea from his logbook a new puzzle is to be about. */
export function IdeaPicker({ chosen, onChoose, onCancel }: IdeaPickerProps): VNode {
  const pointed = useSignal(chosen);
  return (
    <Dialog title={t('ideas.pick')} class="choose-ideas" onBack={onCancel}>
      <IdeaList
        ideas={ideasInLogbook(profile)}
        initial={chosen}
        isOn={(id) => id === chosen}
        onChoose={onChoose}
        onPoint={(id) => (pointed.value = id)}
      />
      <p class="pointed-idea dim">{pointed.value ? describeIdea(pointed.value) : t('ideas.pick-about')}</p>
      <Menu
        items={[
          { label: t('ideas.any'), isInitial: !chosen, run: () => onChoose(undefined) },
          { label: t('common.cancel'), run: onCancel },
        ]}
      />
    </Dialog>
  );
}
