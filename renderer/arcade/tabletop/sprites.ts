import type { Sprite } from '../../../app/picture/sprite.ts';
import { frameOf } from '../../assets/pictures.ts';

export function centredSprite(picture: string, x: number, y: number): Sprite {
  const { width, height } = frameOf(picture);
  return { picture, x: x - (width >> 1), y: y - (height >> 1) };
}

/** The background behind a board. High contrast leaves it out. */
export function tableSprites(isPlain: boolean): Sprite[] {
  return isPlain ? [] : [{ picture: 'tabletop/table', x: 0, y: 0 }];
}
