import { parseLevel } from '../../app/game/formats/level-text.ts';
import { type Kept, keptIn, Slot } from '../../app/profile/slot.ts';
import { t } from '../../app/text/catalogue.ts';
import { openPack, packNames } from '../host/library.ts';
import { abandoned } from '../host/open-slots.ts';
import { profile } from '../host/profile.ts';
import { ask } from '../shell/notices.tsx';
import { isolated } from '../text/format.ts';
import type { DraftName } from './draft-keeper.ts';

/** The title and the text of the question about a draft. */
const QUESTIONS: { [Name in DraftName]: (draft: Kept<Name>, pack: string) => [title: string, text: string] } = {
  draft: ({ text, fileName }, pack) => {
    const name = parseLevel(text).level?.name;
    const values = { fileName, pack, name: isolated(name ?? '') };
    return [t('draft.title'), t(name ? 'draft.found-named' : 'draft.found', values)];
  },
  'pack-draft': (_, pack) => [t('draft.pack-title'), t('draft.pack-found', { pack })],
};

/** Asks about each draft that no tab has open, until the player chooses one to go on with. */
export async function chooseDraft<Name extends DraftName>(name: Name): Promise<Kept<Name> | undefined> {
  for (const draft of await abandoned(keptIn(profile, name))) {
    const pack = packNames.value.find(({ id }) => id === draft.owner) ?? (await openPack(draft.owner)).value;
    const answer = await ask(...QUESTIONS[name](draft, isolated(pack.name)), {
      later: t('draft.later'),
      edit: t('draft.edit'),
      discard: t('editor.discard'),
    });
    if (answer === 'edit') return draft;
    if (answer === 'discard') await new Slot(profile, name, [draft]).save(null);
  }
  return undefined;
}
