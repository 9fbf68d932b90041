import { signal } from '@preact/signals';
import { chosenIn, OPENED_ID, type Pack, type PackFile } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { host } from '../host/host.ts';
import { choosePack, currentPack, openPack } from '../host/library.ts';
import type { MenuItem } from '../shell/menu.tsx';
import { tell, unlessFailed } from '../shell/notices.tsx';
import { isolated } from '../text/format.ts';

/** The digest of the level from outside that he last kept. */
const keptDigest = signal('');

/** Call it when a level arrives. He may have deleted the copy that he kept of it before. */
export function offerKeepAgain(): void {
  keptDigest.value = '';
}

/** Keep, for a pack or a level that has arrived and is not yet in the player's folder. */
export function keepItem(pack: Pack, file?: PackFile): MenuItem | undefined {
  if (pack.isGuest) return { label: t('share.keep-pack'), run: () => void keepPack(pack.id) };
  if (pack.id !== OPENED_ID || !file || file.digest === keptDigest.value) return undefined;
  return { label: t('share.keep-level'), run: () => void keepLevel(pack, file) };
}

export async function keepPack(packId: string): Promise<void> {
  const kept = unlessFailed(await host.request('keep-pack', packId));
  if (!kept) return;
  await choosePack(kept.id);
  tell(t('share.kept-pack', { name: isolated(currentPack.value.name) }));
}

async function keepLevel(pack: Pack, file: PackFile): Promise<void> {
  const kept = unlessFailed(await host.request('own-level', chosenIn(pack, file)));
  if (!kept) return;
  keptDigest.value = file.digest;
  tell(t('share.kept-level', { name: isolated((await openPack(kept.packId)).value.name) }));
}
