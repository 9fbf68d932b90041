import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { generateN } from 'pure-rand/utils/generateN';

/** Small enough for every position to keep, so that going back to one brings its dice back too. */
export type ChanceState = readonly number[];

export class Chance {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: ChanceState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Each `stream` of a seed is independent. The Mersenne Twister is there to set neighbouring seeds far apart. */
  static of(seed: number, stream = 0): Chance {
    return new Chance(generateN(mersenne(seed | 0), 4 * (stream + 1)).slice(-4));
  }

  get state(): ChanceState {
    return this.generator.getState();
  }

  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
