import { type LevelAddress, OPENED_ID } from '../game/pack.ts';
import { folderInMemory } from '../storage/guest-packs.ts';
import type { Library } from '../storage/library.ts';
import { t } from '../text/catalogue.ts';

export interface ArrivedPack {
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Where the levels that arrive wait, in memory, until the player chooses Keep. */
export class Shelf {
  /** Every single level that has been added. Only the last can be played by itself. */
  readonly levels: Uint8Array[] = [];
  readonly packIds = new Set<string>();

  constructor(private readonly library: Library) {}

  addLevel(bytes: Uint8Array): LevelAddress {
    const fileName = `${t('link.level')}.txt`;
    this.levels.push(bytes);
    this.library.opened = { folder: folderInMemory(OPENED_ID, new Map([[fileName, bytes]])), fileName };
    return { packId: OPENED_ID, fileName };
  }

  /** Returns the id of the first. */
  addPacks(packs: readonly ArrivedPack[]): string | undefined {
    const ids = packs.map(({ name, files }) => this.library.addGuest(name, files));
    for (const id of ids) this.packIds.add(id);
    return ids[0];
  }
}
