import { BOARD_PX, CELL_PX } from '../game/rules.ts';
import type { Sprite } from './sprite.ts';

const LAMP_DEPTH_PX = 8;

export function isPlate(sprite: Sprite | undefined): sprite is Sprite {
  return sprite?.picture.startsWith('plate-') ?? false;
}

/** A plate's lamp is set into the floor, where nothing that rests on the plate can hide it. */
export function setIntoFloor(plate: Sprite): Sprite {
  return { ...plate, y: Math.min(plate.y + LAMP_DEPTH_PX, BOARD_PX - CELL_PX) };
}
