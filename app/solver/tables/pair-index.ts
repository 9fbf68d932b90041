import { PagedArray } from './paged-array.ts';

export const ABSENT = -1;

const MOST_LOAD = 0.75;
const LOW = 0xffff;
const HIGH = ~LOW;

/** A hash table that numbers pairs of integers from 0, as they are added. A Map would need five times the memory. */
export class PairIndex<Index extends number, First extends number, Second extends number> {
  count = 0;
  /** The low 16 bits of both halves of each pair, and the high ones, which take no memory while they are all 0. */
  private readonly lows = new PagedArray();
  private readonly highs = new PagedArray();
  private hasHighs = false;
  /** Under the mask, one more than the pair's number. Above it, the rest of its hash, which saves most looks at a pair. */
  private readonly slots = new PagedArray();
  private mask = 511;

  first(index: Index): First {
    return ((this.lows.get(index) >>> 16) | (this.highsOf(index) & HIGH)) as First;
  }

  second(index: Index): Second {
    return ((this.lows.get(index) & LOW) | (this.highsOf(index) << 16)) as Second;
  }

  /** The pair's number, or `ABSENT`. */
  find(first: First, second: Second): Index {
    return ((this.slots.get(this.slotOf(first, second)) & this.mask) - 1) as Index;
  }

  /** The pair's number. A new pair gets the next one. */
  add(first: First, second: Second): Index {
    const slot = this.slotOf(first, second);
    const entry = this.slots.get(slot);
    if (entry !== 0) return ((entry & this.mask) - 1) as Index;
    const index = this.count++ as Index;
    const highs = (first & HIGH) | (second >>> 16);
    this.hasHighs ||= highs !== 0;
    if (this.hasHighs) this.highs.set(index, highs);
    this.lows.set(index, (first << 16) | (second & LOW));
    this.slots.set(slot, (hashOf(first, second) & ~this.mask) | this.count);
    if (this.count > this.mask * MOST_LOAD) this.rehash();
    return index;
  }

  clear(): void {
    this.count = 0;
    this.slots.clear();
  }

  private highsOf(index: Index): number {
    return this.hasHighs ? this.highs.get(index) : 0;
  }

  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    const hash = hashOf(first, second);
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots.get(slot);
      if (entry === 0) return slot;
      if (((entry ^ hash) & ~mask) !== 0) continue;
      const index = ((entry & mask) - 1) as Index;
      if (this.first(index) === first && this.second(index) === second) return slot;
    }
  }

  private rehash(): void {
    const { slots } = this;
    const mask = this.mask * 4 + 3;
    this.mask = mask;
    slots.clear();
    for (let index = 0 as Index; index < this.count; index++) {
      const hash = hashOf(this.first(index), this.second(index));
      let slot = hash & mask;
      while (slots.get(slot) !== 0) slot = (slot + 1) & mask;
      slots.set(slot, (hash & ~mask) | (index + 1));
    }
  }
}

function hashOf(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
