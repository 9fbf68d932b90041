// Crates and the robot can share a cell with other things, and are drawn in front. A crate fills its cell, so a small sign on it
// shows what is behind.

import { CELL_PX } from '../game/rules.ts';
import type { Sprite } from './sprite.ts';

/** The sign for each thing that a crate can hide, by how the name of the thing's picture begins. */
const SIGNS: Readonly<Record<string, string>> = {
  'block-red': 'covered/block-red',
  'block-yellow': 'covered/block-yellow',
  'block-teal': 'covered/block-teal',
  door: 'covered/door',
  spikes: 'covered/spikes',
  flame: 'covered/flame',
  walker: 'covered/eyes',
  bat: 'covered/eyes',
};
const BEGINNINGS = Object.keys(SIGNS);

/** A sign shows while the thing is this near the crate's middle, so an enemy's eyes seem to slide along a gap. */
const PEEP_PX = 6;

type Sprites = readonly (Sprite | undefined)[];

/** Whether an enemy is drawn behind one of these bodies. Bullets and barrels stay in front. */
export function isBehind(enemy: Sprite | undefined, bodies: Sprites): boolean {
  return enemy !== undefined && coverOf(enemy, bodies, CELL_PX - 1) !== undefined && signFor(enemy) !== undefined;
}

/** One entry for each thing, with a gap unless a crate hides it. */
export function signsOf(things: Sprites, crates: Sprites): (Sprite | undefined)[] {
  if (crates.length === 0) return [];
  return things.map((thing) => {
    const cover = thing && coverOf(thing, crates, PEEP_PX);
    const picture = cover && signFor(thing);
    if (!picture) return undefined;
    const halfway = (axis: 'x' | 'y'): number => Math.round((thing[axis] + cover[axis]) / 2);
    return { picture, x: halfway('x'), y: halfway('y') };
  });
}

function coverOf({ x, y }: Sprite, bodies: Sprites, withinPx: number): Sprite | undefined {
  return bodies.find((body) => body && Math.abs(body.x - x) <= withinPx && Math.abs(body.y - y) <= withinPx);
}

function signFor({ picture }: Sprite): string | undefined {
  return SIGNS[BEGINNINGS.find((beginning) => picture.startsWith(beginning)) ?? ''];
}
