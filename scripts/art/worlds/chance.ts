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

/** A number from 0 to 1 for each point. */
export type Field = (x: number, y: number) => number;

/** Soft patches, about `size` pixels across. With a size of 1, no pixel is like its neighbour. */
export function patches(seed: number, size: number): Field {
  const roll = dice(seed);
  const knots = Array.from({ length: 64 * 64 }, () => roll(0, 1));
  const knot = (column: number, row: number): number => knots[(row & 63) * 64 + (column & 63)] ?? 0;
  const ease = (from: number, to: number, share: number): number => from + (to - from) * share ** 2 * (3 - 2 * share);
  return (x, y) => {
    const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
    const across = (line: number): number => ease(knot(column, line), knot(column + 1, line), x / size - column);
    return ease(across(row), across(row + 1), y / size - row);
  };
}
