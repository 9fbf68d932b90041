import { cycleFrame } from '../game/frames.ts';
import type { Point, Rectangle } from '../game/geometry.ts';
import { CELL_PX } from '../game/rules.ts';
import type { Sprite } from './sprite.ts';

export type Saying = 'robot' | 'robot-gone' | 'ricky' | 'stuck';

/** How far a bubble is from the speaker. One at his side rises no further than the ground that shows over a small room. */
const OFFSET_PX = { above: 19, sideways: 18, aboveAtSide: 8 };

/** A speech bubble, which bobs. In the top row it would be cut off, so there it goes on the side with more room. */
export function bubbleOf(saying: Saying, { x, y }: Point, room: Rectangle, shownTicks: number): Sprite {
  const bobPx = cycleFrame(shownTicks, 24, 2) - 1;
  if (y >= room.y + CELL_PX) return { picture: `bubbles/${saying}-above`, x, y: y - OFFSET_PX.above + bobPx };
  const isLeft = x >= room.x + room.width / 2;
  return {
    picture: `bubbles/${saying}-${isLeft ? 'left' : 'right'}`,
    x: x + (isLeft ? -OFFSET_PX.sideways : OFFSET_PX.sideways),
    y: Math.max(y - OFFSET_PX.aboveAtSide, 0) + bobPx,
  };
}
