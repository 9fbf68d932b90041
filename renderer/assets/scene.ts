import type { Sprite } from '../../app/picture/sprite.ts';

export interface SceneSprite extends Sprite {
  readonly opacity?: number;
}

/** One frame of a game, back to front. */
export interface Scene {
  /** Painted into one texture, and again only when this is another array. */
  readonly backdrop: readonly Sprite[];
  readonly sprites: readonly SceneSprite[];
}

/** Further than anything moves in a tick: it has jumped, and must not be seen sliding there. */
const JUMP_PX = 8;

/** The sprites as they stand `progress` of the way from one tick to the next. Each keeps its index in both. */
export function interpolate(
  before: readonly (SceneSprite | undefined)[],
  after: readonly (SceneSprite | undefined)[],
  progress: number,
): SceneSprite[] {
  const sprites: SceneSprite[] = [];
  after.forEach((to, index) => {
    if (!to) return;
    const from = before[index] ?? to;
    const [across, down] = [to.x - from.x, to.y - from.y];
    const distance = Math.abs(across) + Math.abs(down);
    const isSliding = distance > 0 && distance <= JUMP_PX;
    sprites.push(isSliding ? { ...to, x: from.x + across * progress, y: from.y + down * progress } : to);
  });
  return sprites;
}
