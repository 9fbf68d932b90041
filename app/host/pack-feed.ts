import { OPENED_ID, type Pack, type PackName } from '../game/pack.ts';
import type { Folder } from '../storage/folder.ts';
import type { Library } from '../storage/library.ts';
import type { PackPlace } from '../storage/pack-places.ts';
import type { Message } from './bridge.ts';

/** Keeps the page's copy of the packs that it has opened up to date. */
export class PackFeed {
  /** What was last sent of each pack, in brief. */
  private readonly sent = new Map<string, string>();
  private sentNames = '';

  constructor(
    private readonly library: Library,
    private readonly send: (message: Message) => void,
    /** Hears which folders a change could come from, whenever that may differ. */
    private readonly follow: (folders: readonly Folder[]) => void = () => {},
  ) {}

  open(id: string): Pack {
    const places = this.library.places();
    const { pack } = this.library.open(id, places);
    this.sent.set(id, inBrief(pack));
    this.followOpen(places);
    return pack;
  }

  names(places: readonly PackPlace[] = this.library.places()): PackName[] {
    return places.map(({ id, name, author, about }) => ({ id, name, author, about }));
  }

  /** Sends whatever has changed. */
  refresh(): void {
    const places = this.library.places();
    const packs = this.names(places);
    if (JSON.stringify(packs) !== this.sentNames) this.send({ type: 'packs', packs });
    this.sentNames = JSON.stringify(packs);
    for (const [id, before] of this.sent) {
      const { pack } = this.library.open(id, places);
      this.sent.set(id, inBrief(pack));
      if (this.sent.get(id) !== before) this.send({ type: 'pack', pack });
    }
    this.followOpen(places);
  }

  private followOpen(places: readonly PackPlace[]): void {
    const folders = places.flatMap(({ id, own, shipped }) => (this.sent.has(id) ? [own, shipped] : []));
    if (this.sent.has(OPENED_ID)) folders.push(this.library.opened?.folder);
    this.follow(folders.flatMap((folder) => folder ?? []));
  }
}

function inBrief({ files, ...rest }: Pack): string {
  return JSON.stringify([rest, files.map(({ fileName, stamp }) => fileName + stamp)]);
}
