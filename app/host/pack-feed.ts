import { OPENED_ID, type Pack, type PackName } from '../game/pack.ts';
import type { Folder } from '../storage/folder.ts';
import type { Library } from '../storage/library.ts';
import type { PackLocation } from '../storage/pack-locations.ts';
import type { Message } from './bridge.ts';

/** Keeps the page's copy of the packs that it has opened up to date. */
export class PackFeed {
  /** A fingerprint of each pack as it was last sent. */
  private readonly sent = new Map<string, string>();
  private sentNames = '';

  constructor(
    private readonly library: Library,
    private readonly send: (message: Message) => void,
    /** Is called with the folders to watch, whenever those may have changed. */
    private readonly follow: (folders: readonly Folder[]) => void = () => {},
  ) {}

  open(id: string): Pack {
    const locations = this.library.locations();
    const { pack } = this.library.open(id, locations);
    this.sent.set(id, fingerprintOf(pack));
    this.followOpen(locations);
    return pack;
  }

  names(locations: readonly PackLocation[] = this.library.locations()): PackName[] {
    return locations.map(({ id, name, author, about, isGuest }) => ({
      id,
      name,
      author,
      about,
      ...(isGuest && { isGuest }),
    }));
  }

  /** Sends whatever has changed. */
  refresh(): void {
    const locations = this.library.locations();
    const packs = this.names(locations);
    if (JSON.stringify(packs) !== this.sentNames) this.send({ type: 'packs', packs });
    this.sentNames = JSON.stringify(packs);
    for (const [id, before] of this.sent) {
      const { pack } = this.library.open(id, locations);
      this.sent.set(id, fingerprintOf(pack));
      if (this.sent.get(id) !== before) this.send({ type: 'pack', pack });
    }
    this.followOpen(locations);
  }

  private followOpen(locations: readonly PackLocation[]): void {
    const folders = locations.flatMap(({ id, own, shipped }) => (this.sent.has(id) ? [own, shipped] : []));
    if (this.sent.has(OPENED_ID)) folders.push(this.library.opened?.folder);
    this.follow(folders.flatMap((folder) => folder ?? []));
  }
}

function fingerprintOf({ files, ...rest }: Pack): string {
  return JSON.stringify([rest, files.map(({ fileName, stamp }) => fileName + stamp)]);
}
