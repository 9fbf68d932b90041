import type { Steer } from './command.ts';
import { endOf, type Platform } from './platform.ts';
import { BALL_PX, FALL, JUMP, ROLL_SPEEDS, VIEW } from './rules.ts';

export interface Ball {
  x: number;
  y: number;
  /** Before its latest move. */
  lastY: number;
  state: 'resting' | 'jumping' | 'falling';
  /** Upward while it jumps, and downward while it falls. */
  speed: number;
}

export type Contact = 'jumped' | 'rolled-off' | 'landed';

export function ballOn({ x, y }: Platform): Ball {
  return { x, y: y - BALL_PX, lastY: y - BALL_PX, state: 'resting', speed: 0 };
}

export function copyBall({ x, y, lastY, state, speed }: Readonly<Ball>): Ball {
  return { x, y, lastY, state, speed };
}

export function moveBall(ball: Ball, steer: Steer): void {
  ball.x += ROLL_SPEEDS[steer];
  ball.lastY = ball.y;
  if (ball.state === 'jumping') {
    ball.y -= ball.speed;
    ball.speed *= JUMP.keptShare;
    if (ball.speed <= JUMP.endSpeed) ball.state = 'falling';
  } else if (ball.state === 'falling') {
    ball.y += ball.speed;
    ball.speed = Math.min(ball.speed * FALL.growth, FALL.topSpeed);
  }
}

/** After both have moved. Gaps are far wider than the ball, so only the platform under or ahead of it can matter. */
export function settleBall(ball: Ball, platform: Platform, jumps: boolean): Contact | undefined {
  const restingY = platform.y - BALL_PX;
  const isOverPlatform = ball.x + BALL_PX > platform.x && ball.x < endOf(platform);

  if (ball.state === 'resting') {
    ball.y = restingY;
    if (!jumps && isOverPlatform) return undefined;
    ball.state = jumps ? 'jumping' : 'falling';
    ball.speed = jumps ? JUMP.speed : FALL.speed;
    return jumps ? 'jumped' : 'rolled-off';
  }

  // Not only while falling: near the top of a jump, a rising platform can catch the ball up.
  const hasCrossed = ball.lastY <= platform.lastY - BALL_PX && ball.y >= restingY;
  if (!hasCrossed || !isOverPlatform) return undefined;
  ball.y = restingY;
  ball.state = 'resting';
  ball.speed = 0;
  platform.isSinking = platform.isUnstable;
  return 'landed';
}

export function isAtBottom(ball: Ball): boolean {
  return ball.y + BALL_PX >= VIEW.height;
}
