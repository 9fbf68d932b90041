import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Rectangle } from '../game/geometry.ts';
import { WHOLE_BOARD } from '../picture/room.ts';
import type { Sprite } from '../picture/sprite.ts';

/** Both app/cli and dist/cli are two folders down. */
const GFX_FOLDER = new URL('../../gfx/', import.meta.url);

const pictures = new Map<string, PNG>();

/** A part of the board as a PNG file, with `scale` pixels to an art pixel. */
export function paintPng(sprites: readonly Sprite[], scale: number, view: Rectangle): Buffer {
  return PNG.sync.write(paintPixels(sprites, scale, view));
}

export function paintPixels(sprites: readonly Sprite[], scale: number, view: Rectangle = WHOLE_BOARD): PNG {
  const board = new PNG({ width: view.width * scale, height: view.height * scale });
  for (const sprite of sprites) {
    const picture =
      pictures.get(sprite.picture) ?? PNG.sync.read(readFileSync(new URL(`${sprite.picture}.png`, GFX_FOLDER)));
    pictures.set(sprite.picture, picture);
    paint(board, picture, { ...sprite, x: sprite.x - view.x, y: sprite.y - view.y }, scale);
  }
  return board;
}

/** The art has no half-clear pixels, so each is either copied or skipped. */
function paint(board: PNG, picture: PNG, { x, y, mirrored, part }: Sprite, scale: number): void {
  const { x: left, y: top, width, height } = part ?? { x: 0, y: 0, width: picture.width, height: picture.height };
  for (let down = Math.max(-y, 0); down < Math.min(height, board.height / scale - y); down++) {
    for (let across = Math.max(-x, 0); across < Math.min(width, board.width / scale - x); across++) {
      const from = ((top + down) * picture.width + left + (mirrored ? width - 1 - across : across)) * 4;
      if (picture.data[from + 3] === 0) continue;
      for (let line = (y + down) * scale; line < (y + down + 1) * scale; line++) {
        const to = (line * board.width + (x + across) * scale) * 4;
        board.data.fill(picture.data.subarray(from, from + 4), to, to + scale * 4);
      }
    }
  }
}
