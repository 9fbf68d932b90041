import { endOf } from './platform.ts';
import type { Span, Track } from './track.ts';

/** Scans everything, every time: what `OrderedTrack` is checked and measured against. */
export class PlainTrack<Item extends Span> implements Track<Item> {
  private items: Item[] = [];

  add(item: Item): void {
    this.items.push(item);
  }

  remove(item: Item): void {
    this.items = this.items.filter((each) => each !== item);
  }

  between(fromX: number, toX: number): Item[] {
    return this.items.filter((item) => endOf(item) > fromX && item.x < toX);
  }

  dropBefore(x: number): void {
    if (this.items.some((item) => endOf(item) <= x)) this.items = this.items.filter((item) => endOf(item) > x);
  }
}
