import { SINK_SPEED, TURNS } from './rules.ts';

export interface Platform {
  readonly kind: 'platform';
  /** From 0, over the whole course. */
  readonly number: number;
  readonly x: number;
  readonly width: number;
  /** It moves once this x is within two screens of the ball. Two that must keep in step share one. */
  readonly wakeX: number;
  readonly isUnstable: boolean;
  isSinking: boolean;
  y: number;
  /** Before its latest move. */
  lastY: number;
  /** Negative is upward. */
  velocity: number;
}

const [TOP_TURN, BOTTOM_TURN] = TURNS;

/** Spelt out because V8 gives a spread copy a shape of its own, which slows every rule that meets it. */
export function copyPlatform(platform: Readonly<Platform>): Platform {
  const { kind, number, x, width, wakeX, isUnstable, isSinking, y, lastY, velocity } = platform;
  return { kind, number, x, width, wakeX, isUnstable, isSinking, y, lastY, velocity };
}

export function movePlatform(platform: Platform): void {
  platform.lastY = platform.y;
  if (platform.isSinking) platform.y += SINK_SPEED;
  else swing(platform);
}

/** One step up or down. It bounces off a turn, so that it loses no distance there and keeps its rhythm. */
export function swing(motion: { y: number; velocity: number }): void {
  motion.y += motion.velocity;
  if (motion.y >= TOP_TURN && motion.y <= BOTTOM_TURN) return;
  motion.y = 2 * (motion.y < TOP_TURN ? TOP_TURN : BOTTOM_TURN) - motion.y;
  motion.velocity = -motion.velocity;
}

export function endOf({ x, width }: { readonly x: number; readonly width: number }): number {
  return x + width;
}
