import { computed, type Signal, signal } from '@preact/signals';
import { PACK_FILE } from '../../app/game/formats/pack-text.ts';
import type { Kept } from '../../app/profile/slot.ts';
import { t } from '../../app/text/catalogue.ts';
import { type Conflict, mergeDetails, type Versions, worldFrom } from '../../app/workshop/merge-details.ts';
import type { PackDetails } from '../../app/workshop/pack-editing.ts';
import { host } from '../host/host.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { ask, tell, unlessFailed } from '../shell/notices.tsx';
import { isRecodingConfirmed } from '../shell/recoding.ts';
import { type Draft, DraftKeeper } from './draft-keeper.ts';
import { askToSave } from './file-questions.ts';

/** A pack's title and look while they are being edited. */
export class EditedPack {
  readonly fileName = PACK_FILE;
  readonly details: Signal<PackDetails>;
  readonly hasChanges = computed(() => JSON.stringify(this.details.value) !== JSON.stringify(this.saved.value));
  readonly packId: string;
  private readonly saved: Signal<PackDetails>;
  private readonly draft: DraftKeeper<'pack-draft'>;
  private saving: Promise<boolean> | undefined;

  constructor({ owner, saved, details }: Draft<'pack-draft'>, continues?: Kept<'pack-draft'>) {
    this.packId = owner;
    this.saved = signal(saved);
    this.details = signal(details);
    this.draft = new DraftKeeper(
      'pack-draft',
      () => (this.hasChanges.value ? { owner, saved: this.saved.value, details: this.details.value } : null),
      continues,
    );
  }

  edit(change: Partial<PackDetails>): void {
    this.details.value = { ...this.details.value, ...change };
  }

  /** False if the changes are still unsaved. */
  async save(): Promise<boolean> {
    if (!this.hasChanges.value) return true;
    this.saving ??= this.write().finally(() => {
      this.saving = undefined;
    });
    return this.saving;
  }

  /** False if the player stays. */
  async mayClose(): Promise<boolean> {
    await this.saving;
    return askToSave(t('details.save-title'), this);
  }

  /** Whatever has not been saved is given up. */
  close(): Promise<void> {
    return this.draft.discard();
  }

  /** The file is read again first, since another tab or program may have changed it. */
  private async write(): Promise<boolean> {
    const { packId } = this;
    const mine = this.details.value;
    const numbers = mine.worlds.map(({ firstNumber }) => firstNumber);
    if (numbers.includes(0) || new Set(numbers).size < numbers.length) {
      tell(t('details.bad-numbers'));
      return false;
    }
    const file = unlessFailed(await host.request('read-pack', packId));
    const change = file && (await agreedChange({ base: this.saved.value, mine, theirs: file.details }));
    if (!change || !(file.isUnicode || (await isRecodingConfirmed(PACK_FILE)))) return false;
    const failure = await host.request('change-pack', { packId, change });
    tell(failure);
    if (failure) return false;
    if (change.author && !stored.settings.value.author) saveSettings({ author: change.author.trim() });
    this.saved.value = mine;
    return true;
  }
}

/** Undefined if there is a conflict, and the player puts off the decision. */
async function agreedChange(versions: Versions): Promise<Partial<PackDetails> | undefined> {
  const { change, conflicts } = mergeDetails(versions, 'mine');
  if (conflicts.length === 0) return change;
  const lines = [t('details.changed'), ...conflicts.map((conflict) => describe(conflict, versions.theirs))];
  const answer = await ask(t('editor.changed-title'), lines, {
    later: t('editor.decide-later'),
    mine: t('editor.keep-mine'),
    theirs: t('editor.take-file'),
  });
  return answer === 'later' ? undefined : mergeDetails(versions, answer).change;
}

function describe(conflict: Conflict, details: PackDetails): string {
  const nothing = t('details.nothing');
  if (typeof conflict === 'string') {
    return t('details.field-now', { field: t(`field.${conflict}`), text: details[conflict] || nothing });
  }
  const world = worldFrom(details, conflict);
  return t('details.world-now', { number: conflict, world: world ? t(`world.${world}`) : nothing });
}
