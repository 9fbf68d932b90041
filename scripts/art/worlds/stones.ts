import { dice } from './chance.ts';
import { BOARD, type Point } from './paint.ts';

/** Which stone a pixel belongs to. */
export type Stones = (x: number, y: number) => number;

export type Facet = 'crack' | 'lit' | 'face' | 'shaded';

/** Breaks a surface into stones, one around each centre. They are wider than tall, as bedded rock is. */
function stonesAround(centres: readonly Point[]): Stones {
  const known = new Map<number, number>();
  const nearest = (x: number, y: number): number => {
    let [best, least] = [0, Infinity];
    centres.forEach((centre, index) => {
      const distance = (centre[0] - x) ** 2 + 1.7 * (centre[1] - y) ** 2;
      if (distance < least) [best, least] = [index, distance];
    });
    return best;
  };
  return (x, y) => {
    const place = y * BOARD * 2 + x;
    const stone = known.get(place) ?? nearest(x, y);
    known.set(place, stone);
    return stone;
  };
}

/** A board of stones about `size` pixels across. */
export function rockFace(seed: number, size: number): Stones {
  const roll = dice(seed);
  const centres: Point[] = [];
  for (let y = 0, row = 0; y < BOARD + size; y += size * 0.7, row++) {
    for (let x = (-(row % 2) * size) / 2; x < BOARD + size; x += size) {
      centres.push([x + roll(-0.4, 0.4) * size, y + roll(-0.3, 0.3) * size]);
    }
  }
  return stonesAround(centres);
}

/** How light from the top left falls on a pixel of a stone whose edges are `bevel` deep. */
export function facet(stones: Stones, x: number, y: number, bevel: number): Facet {
  const leaves = (dx: number, dy: number): boolean => stones(x + dx, y + dy) !== stones(x, y);
  if (leaves(1, 0) || leaves(0, 1)) return 'crack';
  if (leaves(0, -bevel) || leaves(-1, -1)) return 'lit';
  return leaves(bevel, bevel + 1) ? 'shaded' : 'face';
}
