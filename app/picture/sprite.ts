/** One picture from gfx/, placed on the board. */
export interface Sprite {
  /** Its path in gfx/, without the extension. */
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  /** The pictures face right. */
  readonly mirrored?: boolean;
}
