import type { PackFile } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { ask } from '../shell/notices.tsx';
import { daresRecode } from '../shell/recoding.ts';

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
  return !file?.problems.some(({ code }) => code === 'not-utf-8') || daresRecode(file.fileName);
}
