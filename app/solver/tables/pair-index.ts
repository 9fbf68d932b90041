import { withRoom } from './growing.ts';

export const ABSENT = -1;

/** A hash table that numbers pairs of integers from 0, as they are added. A Map would need five times the memory. */
export class PairIndex<Index extends number, First extends number, Second extends number> {
  count = 0;
  /** The two halves of each pair, side by side. */
  private pairs: Int32Array = new Int32Array(1024);
  /** One more than the number of the pair in each slot. */
  private slots = new Int32Array(1024);

  first(index: Index): First {
    return this.pairs[2 * index] as First;
  }

  second(index: Index): Second {
    return this.pairs[2 * index + 1] as Second;
  }

  /** The pair's number, or `ABSENT`. */
  find(first: First, second: Second): Index {
    return ((this.slots[this.slotOf(first, second)] as number) - 1) as Index;
  }

  /** The pair's number. A new pair gets the next one. */
  add(first: First, second: Second): Index {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] !== 0) return ((this.slots[slot] as number) - 1) as Index;
    const index = this.count++ as Index;
    this.pairs = withRoom(this.pairs, 2 * this.count);
    this.pairs[2 * index] = first;
    this.pairs[2 * index + 1] = second;
    this.slots[slot] = this.count;
    if (this.count > this.slots.length * 0.7) this.rehash();
    return index;
  }

  clear(): void {
    this.count = 0;
    this.slots.fill(0);
  }

  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = 2 * (slots[slot] as number) - 2;
      if (at < 0 || (pairs[at] === first && pairs[at + 1] === second)) return slot;
    }
  }

  private rehash(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    for (let index = 0 as Index; index < this.count; index++) {
      this.slots[this.slotOf(this.first(index), this.second(index))] = index + 1;
    }
  }
}
