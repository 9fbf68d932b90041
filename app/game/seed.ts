/** In every game, a seed is a whole number from 0 to this. */
export const MAX_SEED = 2 ** 32 - 1;

/** After the last seed comes 0. */
export function seedAfter(seed: number, steps = 1): number {
  return (seed + steps) % (MAX_SEED + 1);
}
