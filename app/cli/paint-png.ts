import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { BOARD_PX } from '../game/rules.ts';
import type { Sprite } from '../picture/sprite.ts';

/** Both app/cli and dist/cli are two folders down. */
const GFX_FOLDER = new URL('../../gfx/', import.meta.url);

const pictures = new Map<string, PNG>();

/** The board as a PNG file, with `scale` pixels to an art pixel. */
export function paintPng(sprites: readonly Sprite[], scale: number): Buffer {
  return PNG.sync.write(paintPixels(sprites, scale));
}

export function paintPixels(sprites: readonly Sprite[], scale: number): PNG {
  const board = new PNG({ width: BOARD_PX * scale, height: BOARD_PX * scale });
  for (const sprite of sprites) {
    const picture =
      pictures.get(sprite.picture) ?? PNG.sync.read(readFileSync(new URL(`${sprite.picture}.png`, GFX_FOLDER)));
    pictures.set(sprite.picture, picture);
    paint(board, picture, sprite, scale);
  }
  return board;
}

/** The art has no half-clear pixels, so each is either copied or skipped. */
function paint(board: PNG, picture: PNG, { x, y, mirrored }: Sprite, scale: number): void {
  for (let down = Math.max(-y, 0); down < Math.min(picture.height, BOARD_PX - y); down++) {
    for (let across = Math.max(-x, 0); across < Math.min(picture.width, BOARD_PX - x); across++) {
      const from = (down * picture.width + (mirrored ? picture.width - 1 - across : across)) * 4;
      if (picture.data[from + 3] === 0) continue;
      for (let line = (y + down) * scale; line < (y + down + 1) * scale; line++) {
        const to = (line * board.width + (x + across) * scale) * 4;
        board.data.fill(picture.data.subarray(from, from + 4), to, to + scale * 4);
      }
    }
  }
}
