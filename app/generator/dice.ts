import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** All of the generator's chance. It deals in whole numbers, which every machine agrees on. */
export class Dice {
  private readonly generator: ReturnType<typeof mersenne>;

  /** Streams of one seed have nothing in common. */
  constructor(seed: number, stream = 0) {
    this.generator = mersenne(seed ^ Math.imul(stream, 0x9e3779b1));
  }

  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0] as Item);
  }
}
