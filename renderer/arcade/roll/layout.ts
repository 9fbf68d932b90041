import { VIEW } from '../../../app/arcade/roll/rules.ts';
import type { Point } from '../../../app/game/geometry.ts';

/** Art pixels to a pixel of the rules. */
export const ART_SCALE = 0.5;
/** Sky above the view, where the score stands and the highest jumps go. */
const HEADROOM_PX = 26;
export const SCREEN_SIZE = { width: VIEW.width * ART_SCALE, height: VIEW.height * ART_SCALE + HEADROOM_PX };
/** How far the view's left edge is behind the ball, in the rules' pixels. */
export const CAMERA_LAG_PX = 180;

/** From the rules' pixels to art pixels, with x still measured along the whole course. */
export function toArt(x: number, y: number): Point {
  return { x: x * ART_SCALE, y: y * ART_SCALE + HEADROOM_PX };
}
