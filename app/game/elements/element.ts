import type { Cell } from '../level.ts';
import { CELL_PX } from '../rules.ts';
import type { Roster } from './roster.ts';

/** The part of a 20 × 20 picture that can be touched. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function box(left: number, top: number, width: number, height: number): Box {
  return { left, top, width, height };
}

export const WHOLE_CELL: Box = box(0, 0, CELL_PX, CELL_PX);

export abstract class Element {
  /** The top-left pixel of the picture. */
  x: number;
  y: number;

  constructor(
    /** Where the level's grid puts it. */
    readonly home: Cell,
    readonly box: Box,
  ) {
    this.x = home.column * CELL_PX;
    this.y = home.row * CELL_PX;
  }

  touches(other: Element): boolean {
    const across = other.x + other.box.left - (this.x + this.box.left);
    const down = other.y + other.box.top - (this.y + this.box.top);
    return across < this.box.width && -across < other.box.width && down < this.box.height && -down < other.box.height;
  }

  /** Files it under what it is, so that nothing need ask for its class. */
  abstract addTo(roster: Roster): void;
}
