import { type LevelAddress, OPENED_ID } from '../game/pack.ts';
import { folderInMemory } from '../storage/guest-packs.ts';
import { importLevel } from '../storage/level-edits.ts';
import type { Library } from '../storage/library.ts';
import { t } from '../text/catalogue.ts';

export interface ArrivedPack {
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Where the levels that arrive are put. Neither kind ever replaces anything of the player's. */
export interface Shelf {
  addLevel(bytes: Uint8Array): LevelAddress;
  /** Returns the id of the first. */
  addPacks(packs: readonly ArrivedPack[]): string | undefined;
}

/** The player's own folder. */
export function ownShelf(library: Library): Shelf {
  return {
    addLevel: (bytes) => importLevel(library, bytes),
    addPacks: (packs) => packs.map(({ name, files }) => library.addPack(name, files))[0],
  };
}

/** Memory, until he chooses Keep. Several packs are kept at once, since he is shown only one of them. */
export function guestShelf(library: Library): Shelf {
  return {
    addLevel(bytes) {
      const fileName = `${t('link.level')}.txt`;
      library.opened = { folder: folderInMemory(OPENED_ID, new Map([[fileName, bytes]])), fileName };
      return { packId: OPENED_ID, fileName };
    },
    addPacks(packs) {
      const [first, second] = packs;
      return first && !second ? library.addGuest(first.name, first.files) : ownShelf(library).addPacks(packs);
    },
  };
}
