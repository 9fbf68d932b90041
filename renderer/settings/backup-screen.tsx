import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { OpenedBackup } from '../../app/host/opened-file.ts';
import { t } from '../../app/text/catalogue.ts';
import { host, isDesktop } from '../host/host.ts';
import { followOpenPacks } from '../host/library.ts';
import { Menu } from '../shell/menu.tsx';
import { isConfirmed, tell, unlessFailed, withProgress } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';

/** How much of the restore under way is done, from 0 to 1. */
export const restoredShare = signal(0);

export function BackupScreen(): VNode {
  const isBusy = useSignal(false);
  const busily = (work: () => Promise<void>) => async (): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    await work().finally(() => (isBusy.value = false));
  };
  const save = async (): Promise<void> => tell(await host.request('export-backup', null));
  const restore = async (): Promise<void> => {
    const { backup, notices } = await host.request('open-backup', null);
    tell(notices);
    if (backup) await offerToRestore(backup);
  };
  return (
    <Page title={t('backup.title')} world="mine" class="backup large-print">
      <p>{t('backup.about')}</p>
      <p>{t('backup.merges')}</p>
      {!isDesktop && <p class="doubt">{t('backup.browser')}</p>}
      <Menu
        items={[
          { label: t('backup.save'), run: busily(save) },
          { label: t('backup.restore'), run: restore },
        ]}
      />
      <p class="dim" role="status">
        {isBusy.value && t('backup.busy')}
      </p>
    </Page>
  );
}

export async function offerToRestore({ bytes, ...about }: OpenedBackup): Promise<void> {
  const lines = [t('backup.holds', about), t('backup.merges')];
  if (!(await isConfirmed(t('backup.question'), lines, t('common.cancel'), t('backup.yes')))) return;
  restoredShare.value = 0;
  const answer = await withProgress(t('backup.restoring'), restoredShare, host.request('restore-backup', bytes));
  const restored = unlessFailed(answer);
  if (!restored) return;
  followOpenPacks();
  tell(restored.notices);
}
