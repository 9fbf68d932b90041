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

export function isSameSprite(a: SceneSprite, b: SceneSprite): boolean {
  return a.x === b.x && a.y === b.y && a.picture === b.picture && a.mirrored === b.mirrored && a.opacity === b.opacity;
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
    const across = to.x - from.x;
    const down = to.y - from.y;
    const distance = Math.abs(across) + Math.abs(down);
    const isSliding = distance > 0 && distance <= JUMP_PX;
    sprites.push(isSliding ? { ...to, x: from.x + across * progress, y: from.y + down * progress } : to);
  });
  return sprites;
}
