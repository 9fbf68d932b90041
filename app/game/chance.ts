import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { EFFECTS, type Effect } from './effects.ts';
import type { Cell } from './level.ts';
import { BOARD_CELLS } from './rules.ts';

export function pickupEffect(seed: number, pickup: Cell): Effect {
  return EFFECTS[draw(EFFECTS.length, seed, pickup, 0)] as Effect;
}

export function barrelColumn(seed: number, dropper: Cell, drop: number): number {
  return draw(BOARD_CELLS, seed, dropper, drop);
}

/**
 * Each draw gets a generator of its own, so that no outcome depends on what was drawn before it.
 * The Mersenne Twister is the one whose first output is well mixed for neighbouring seeds.
 */
function draw(choices: number, seed: number, { column, row }: Cell, turn: number): number {
  const key = mersenne(seed).next() + (turn * BOARD_CELLS + row) * BOARD_CELLS + column;
  return uniformInt(mersenne(key | 0), 0, choices - 1);
}
