import type { ReadonlySignal } from '@preact/signals';
import type { PackFile } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { ask } from '../shell/notices.tsx';
import { isRecodingConfirmed } from '../shell/recoding.ts';

/** It names the level that the file now holds, which need not be the one in the editor. */
export function askWhichToKeep({ fileName, level }: PackFile): Promise<'later' | 'both' | 'mine' | 'theirs'> {
  const lines = [t('editor.changed-outside', { fileName })];
  if (level?.name) lines.push(t('editor.now-holds', { name: level.name }));
  return ask(t('editor.changed-title'), lines, {
    later: t('editor.decide-later'),
    both: t('editor.keep-both'),
    mine: t('editor.keep-mine'),
    theirs: t('editor.take-file'),
  });
}

export async function mayWriteOver(file: PackFile | undefined): Promise<boolean> {
  return !file?.problems.some(({ code }) => code === 'not-utf-8') || isRecodingConfirmed(file.fileName);
}

interface Saveable {
  readonly fileName: string;
  readonly hasChanges: ReadonlySignal<boolean>;
  save(): Promise<boolean>;
}

/** True if there are no changes, or once they have been saved or given up. */
export async function askToSave(title: string, work: Saveable): Promise<boolean> {
  if (!work.hasChanges.value) return true;
  const answer = await ask(title, t('editor.unsaved', { fileName: work.fileName }), {
    stay: t('editor.stay'),
    save: t('editor.save'),
    discard: t('editor.discard'),
  });
  return answer === 'save' ? work.save() : answer === 'discard';
}
