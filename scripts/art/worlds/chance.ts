import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Gives a number from `low` up to `high`. */
export type Dice = (low: number, high: number) => number;

/** A height for each position along a line. */
export type Curve = (along: number) => number;

export function dice(seed: number): Dice {
  const generator = mersenne(seed);
  return (low, high) => low + uniformFloat64(generator) * (high - low);
}

/** Wanders within ±`reach`, turning every `step` pixels. Straight runs keep pixel edges clean, like split rock. */
export function zigzag(seed: number, step: number, reach: number): Curve {
  const roll = dice(seed);
  const turns = Array.from({ length: 256 }, () => roll(-reach, reach));
  return (along) => {
    const index = Math.floor(along / step);
    const from = turns[index & 255] ?? 0;
    const to = turns[(index + 1) & 255] ?? 0;
    return from + (to - from) * (along / step - index);
  };
}
