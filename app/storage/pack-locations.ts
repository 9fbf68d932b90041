import { type PackText, parsePackText } from '../game/formats/pack-text.ts';
import { CAMPAIGN_ID, type PackName, SHIPPED_PREFIX } from '../game/pack.ts';
import { shippedWords, t } from '../text/catalogue.ts';
import { shownName } from '../text/default-names.ts';
import { caseFolded, numberedName, readableName } from './file-names.ts';
import type { Folder } from './folder.ts';
import type { GuestPack } from './guest-packs.ts';
import { readPackFile } from './pack-file.ts';
import { findPackFolders, type NameOrder, naturalOrder } from './pack-folders.ts';
import type { FoundFolder, PackIds } from './pack-ids.ts';

/** Where a pack's files are. The player's take the place of shipped ones, and a pack with no `own` cannot be changed. */
export interface PackLocation extends PackName {
  readonly text: PackText;
  readonly shipped?: Folder;
  readonly own?: Folder;
  /** For a pack of the player's. */
  readonly found?: FoundFolder;
}

const NO_TEXT = parsePackText('');
const DEFAULT_TITLES = [
  'workshop.my-levels',
  'new-pack.name',
  'share.dropped',
  'pack.imported',
  'pack.restored',
] as const;

/** The campaign, the other shipped packs, the player's, and then the guests. No two have the same id or name. */
export function findPacks(shipped: Folder, own: Folder, ids: PackIds, guests: readonly GuestPack[]): PackLocation[] {
  const taken = new Set<string>();
  const described = (text: PackText, folderName: string): Omit<PackLocation, 'id'> => {
    const name = numberedName(shownTitle(text.title, folderName), taken);
    taken.add(caseFolded(name));
    return { name, author: text.author, about: text.about, text };
  };

  const campaignText = readPackFile(own) ?? translated(readPackFile(shipped) ?? NO_TEXT);
  const campaign = { id: CAMPAIGN_ID, ...described(campaignText, t('pack.campaign')), shipped, own };
  const others = foldersIn(shipped).map(({ folderName, folder, text }) => ({
    id: SHIPPED_PREFIX + (text.id || folderName),
    ...described(translated(text), folderName),
    shipped: folder,
  }));
  const folders = foldersIn(own, naturalOrder);
  const idOf = ids.assign(folders);
  const owned = folders.map((found) => ({
    id: idOf.get(found) as string,
    ...described(found.text, found.folderName),
    own: found.folder,
    found,
  }));
  // Another tab may have kept a guest meanwhile.
  const visiting = guests
    .filter(({ id }) => !owned.some((each) => each.id === id))
    .map(({ id, name, folder }) => ({
      id,
      ...described(readPackFile(folder) ?? NO_TEXT, name),
      shipped: folder,
      isGuest: true as const,
    }));
  return [campaign, ...others, ...owned, ...visiting];
}

export function shownTitle(title: string, folderName: string): string {
  return shownName(title || readableName(folderName), DEFAULT_TITLES);
}

function translated(text: PackText): PackText {
  return {
    ...text,
    title: shippedWords(text.title),
    about: shippedWords(text.about),
    ending: shippedWords(text.ending),
  };
}

function foldersIn(root: Folder, order?: NameOrder): (FoundFolder & { readonly text: PackText })[] {
  return findPackFolders(root, order).map((subfolder) => {
    const text = readPackFile(subfolder.folder) ?? NO_TEXT;
    return { ...subfolder, text, idLine: text.id };
  });
}
