import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { PACK_FILE } from '../../app/game/formats/pack-text.ts';
import { isShippedId, type Pack } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { host, isDesktop } from '../host/host.ts';
import { openSharing } from '../play/share-screen.tsx';
import { openScreen } from '../shell/navigation.ts';
import { isConfirmed, tell, unlessFailed } from '../shell/notices.tsx';
import { isolated } from '../text/format.ts';
import { keepItem } from './keeping.ts';
import { KeyButton } from './key-button.tsx';
import { editPackDetails } from './open-editor.tsx';
import { PackReport } from './pack-report.tsx';
import { PlayPack } from './play-pack.ts';
import { PublishScreen } from './publish-screen.tsx';

/** What can be done with a pack as a whole. */
export function PackActions({ pack }: { pack: Pack }): VNode {
  const play = useContext(PlayPack);
  const isOwn = !isShippedId(pack.id) && !pack.isGuest;
  const keep = keepItem(pack);
  const share = async (): Promise<void> => {
    const made = unlessFailed(await host.request('share-pack', pack.id));
    if (made)
      openSharing({
        title: t('share.pack'),
        about: t('share.pack-about', { name: isolated(pack.name) }),
        codeFor: () => made.code,
      });
  };
  const trash = async (): Promise<void> => {
    const values = { name: isolated(pack.name), count: pack.files.length };
    const fate = isDesktop ? t('workshop.pack-to-trash', values) : t('workshop.pack-for-good', values);
    if (await isConfirmed(t('workshop.trash-title'), fate, t('workshop.keep'), t('workshop.delete'))) {
      tell(await host.request('trash-pack', pack.id));
    }
  };
  return (
    <>
      {play && <KeyButton run={play}>{t('workshop.play-pack')}</KeyButton>}
      <KeyButton run={() => openScreen(<PackReport packId={pack.id} />)}>{t('workshop.report')}</KeyButton>
      {isOwn && (
        <KeyButton run={() => editPackDetails(pack.id)} tooltip={PACK_FILE}>
          {t('workshop.details')}
        </KeyButton>
      )}
      {keep && <KeyButton run={keep.run}>{keep.label}</KeyButton>}
      <KeyButton run={share}>{t('share.button')}</KeyButton>
      <KeyButton run={async () => tell(await host.request('export-pack', pack.id))}>{t('workshop.export')}</KeyButton>
      <KeyButton run={() => openScreen(<PublishScreen packId={pack.id} />)}>{t('workshop.publish')}</KeyButton>
      {isOwn && <KeyButton run={trash}>{t('workshop.trash-pack')}</KeyButton>}
    </>
  );
}
