import { endOf } from './platform.ts';

export interface Span {
  readonly x: number;
  readonly width: number;
}

/** Things along the course, added from left to right, none overlapping the next. */
export interface Track<Item extends Span> {
  add(item: Item): void;
  remove(item: Item): void;
  /** Those with any part between the two, from left to right. */
  between(fromX: number, toX: number): Item[];
  /** Forgets those that end at or before `x`. */
  dropBefore(x: number): void;
}

export type TrackKind = new <Item extends Span>() => Track<Item>;

/** Work near the front, where the ball is, costs the same however much lies ahead. */
export class OrderedTrack<Item extends Span> implements Track<Item> {
  private items: Item[] = [];
  /** Everything before this index has been dropped. */
  private front = 0;

  add(item: Item): void {
    this.items.push(item);
  }

  remove(item: Item): void {
    const index = this.firstEndingAfter(item.x);
    if (this.items[index] !== item) return;
    // Closes the hole with the few before it, and not the million after it.
    this.items.copyWithin(this.front + 1, this.front, index);
    this.front++;
  }

  between(fromX: number, toX: number): Item[] {
    const found: Item[] = [];
    for (let index = this.firstEndingAfter(fromX); index < this.items.length; index++) {
      const item = this.items[index] as Item;
      if (item.x >= toX) break;
      found.push(item);
    }
    return found;
  }

  dropBefore(x: number): void {
    this.front = this.firstEndingAfter(x);
    // Copying only once half is dead comes to one copy for each item dropped.
    if (this.front * 2 <= this.items.length) return;
    this.items = this.items.slice(this.front);
    this.front = 0;
  }

  /** Gallops from the front and then bisects: the cost grows with the answer's distance, not with the length. */
  private firstEndingAfter(x: number): number {
    let [low, high] = [this.front, this.front];
    for (let stride = 1; this.endsBy(high, x); stride *= 2) [low, high] = [high + 1, high + stride];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.endsBy(middle, x)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private endsBy(index: number, x: number): boolean {
    return index < this.items.length && endOf(this.items[index] as Item) <= x;
  }
}
