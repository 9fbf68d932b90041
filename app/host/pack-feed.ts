import { CAMPAIGN_ID, OPENED_ID, type Pack } from '../game/pack.ts';
import type { Library } from '../storage/library.ts';
import type { Message } from './bridge.ts';

/** Keeps the page's copy of the packs that it has open up to date. */
export class PackFeed {
  /** What was last sent of each pack, in brief. */
  private readonly sent = new Map<string, string>();
  private sentNames = '';

  constructor(
    private readonly library: Library,
    private readonly send: (message: Message) => void,
    private readonly onOpen: (packIds: readonly string[]) => void = () => {},
  ) {}

  /** The campaign and an opened file stay open; of the other packs, only the latest. */
  open(id: string): Pack {
    const isLasting = (each: string): boolean => each === CAMPAIGN_ID || each === OPENED_ID;
    if (!isLasting(id)) for (const each of this.sent.keys()) if (!isLasting(each)) this.sent.delete(each);
    const pack = this.library.readPack(id);
    this.sent.set(id, inBrief(pack));
    this.onOpen([...this.sent.keys()]);
    return pack;
  }

  /** Sends whatever has changed. */
  refresh(): void {
    const packs = this.library.packNames();
    if (JSON.stringify(packs) !== this.sentNames) this.send({ type: 'packs', packs });
    this.sentNames = JSON.stringify(packs);
    for (const [id, before] of this.sent) {
      const pack = this.library.readPack(id);
      this.sent.set(id, inBrief(pack));
      if (this.sent.get(id) !== before) this.send({ type: 'pack', pack });
    }
  }
}

function inBrief({ problem, files }: Pack): string {
  return JSON.stringify([problem, files.map(({ fileName, stamp }) => fileName + stamp)]);
}
