import { withRoom } from './growing.ts';

export const EMPTY = -1;

/** A priority queue with a bucket for each whole-number priority. It gives the lowest first and, of equals, the newest. */
export class BucketQueue<Item extends number> {
  /** The priority of the item just taken. */
  priority = 0;
  /** By priority: its first entry. Entries count from 1, so that 0 is none. */
  private heads: Int32Array = new Int32Array(1024);
  /** Linked lists: each entry is an item and the number of the next entry. */
  private entries: Int32Array = new Int32Array(1024);
  private entryCount = 0;
  private freeEntry = 0;
  private size = 0;

  add(item: Item, priority: number): void {
    let entry = this.freeEntry;
    if (entry === 0) {
      entry = ++this.entryCount;
      this.entries = withRoom(this.entries, 2 * entry + 2);
    } else {
      this.freeEntry = this.entries[2 * entry + 1] as number;
    }
    this.heads = withRoom(this.heads, priority + 1);
    this.entries[2 * entry] = item;
    this.entries[2 * entry + 1] = this.heads[priority] as number;
    this.heads[priority] = entry;
    if (this.size++ === 0 || priority < this.priority) this.priority = priority;
  }

  /** `EMPTY` if there is none. */
  take(): Item {
    if (this.size === 0) return EMPTY as Item;
    const { heads, entries } = this;
    while (heads[this.priority] === 0) this.priority++;
    const entry = heads[this.priority] as number;
    heads[this.priority] = entries[2 * entry + 1] as number;
    entries[2 * entry + 1] = this.freeEntry;
    this.freeEntry = entry;
    this.size--;
    return entries[2 * entry] as Item;
  }

  clear(): void {
    if (this.size > 0) this.heads.fill(0);
    this.size = 0;
    this.entryCount = 0;
    this.freeEntry = 0;
  }
}
