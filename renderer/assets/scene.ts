import type { Sprite } from '../../app/picture/sprite.ts';

export interface SceneSprite extends Sprite {
  readonly opacity?: number;
}

/** One frame of a game, back to front. */
export interface Scene {
  /** These are painted into one texture, and repainted only when a different array is given. */
  readonly backdrop: readonly SceneSprite[];
  readonly sprites: readonly SceneSprite[];
}

export function isSameSprite(a: SceneSprite, b: SceneSprite): boolean {
  return a.x === b.x && a.y === b.y && a.picture === b.picture && a.mirrored === b.mirrored && a.opacity === b.opacity;
}

export function isSameScene(a: Scene, b: Scene): boolean {
  const isKept = (sprite: SceneSprite, index: number): boolean => isSameSprite(sprite, b.sprites[index] as SceneSprite);
  return a.backdrop === b.backdrop && a.sprites.length === b.sprites.length && a.sprites.every(isKept);
}

/** Nothing moves this far in a tick. A sprite that does has teleported, and is not interpolated. */
const JUMP_PX = 8;

/** Interpolates the sprites, `progress` of the way from one tick to the next. They are matched by index. */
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
