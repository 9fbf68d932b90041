/** One picture from gfx/, placed on the board. */
export interface Sprite {
  /** Its path in gfx/, without the extension. */
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  /** The pictures face right. */
  readonly mirrored?: boolean;
}

/** Which of a cycle's pictures shows, counted from 1 as their file names are. */
export function cycleFrame(ticks: number, ticksPerFrame: number, frames: number): number {
  return (Math.floor(ticks / ticksPerFrame) % frames) + 1;
}
