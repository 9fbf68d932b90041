import type { Ball } from './ball.ts';
import { BALL_PX, STAR_PX } from './rules.ts';

export interface Star {
  readonly kind: 'star';
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export function touchesStar(ball: Ball, { x, y }: Star): boolean {
  return ball.x < x + STAR_PX && x < ball.x + BALL_PX && ball.y < y + STAR_PX && y < ball.y + BALL_PX;
}
