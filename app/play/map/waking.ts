import type { Point } from '../../game/geometry.ts';
import { BOARD_PX } from '../../game/rules.ts';

/** A room, and how far its piece of the garden has woken, from 0 to 1. */
export interface Piece {
  readonly at: Point;
  readonly awake: number;
}

/** The field is worked out for squares of this many pixels, and dithered for each pixel. */
const SAMPLE_PX = 2;
/** The light fades into the dark in this many flat bands. */
const BANDS = 4;

/** How awake a point is, from 0 to 1: the pieces, weighted by inverse distance so that the nearest nearly decides. */
function wakefulnessAt(pieces: readonly Piece[], x: number, y: number): number {
  // The wobble keeps the border between two pieces from being straight.
  const [wobbledX, wobbledY] = [x + 5 * Math.sin(y / 11), y + 5 * Math.sin(x / 13)];
  let [woken, all] = [0, 0];
  for (const { at, awake } of pieces) {
    const squared = (at.x - wobbledX) ** 2 + (at.y - wobbledY) ** 2 + 1;
    const weight = 1 / (squared * squared * squared);
    // The sixth power makes the radius of the light grow evenly with `awake`.
    const spread = awake === 1 ? 1 : awake * awake * awake * awake * awake * awake;
    woken += weight * spread;
    all += weight * (awake > 0 ? spread : 1);
  }
  return all > 0 ? woken / all : 0;
}

/** Sets the alpha of a board-sized RGBA picture to how much of the waking picture shows at each pixel. */
export function paintWakingMask(rgba: Uint8ClampedArray, pieces: readonly Piece[]): void {
  for (let top = 0; top < BOARD_PX; top += SAMPLE_PX) {
    for (let left = 0; left < BOARD_PX; left += SAMPLE_PX) {
      const level = (wakefulnessAt(pieces, left, top) * 1.5 - 0.1) * BANDS;
      for (let y = top; y < top + SAMPLE_PX; y++) {
        for (let x = left; x < left + SAMPLE_PX; x++) {
          rgba[(y * BOARD_PX + x) * 4 + 3] = (Math.floor(level + ((x + y) & 1) * 0.35) * 255) / BANDS;
        }
      }
    }
  }
}
