import { type Ball, moveBall } from './ball.ts';
import { BALL_PX, type Bounds, GAPS, JUMP, MARGIN_STEPS, ROLL_SPEEDS, TURNS } from './rules.ts';

/*
 * Nobody knows when a player will reach a platform, so a course must be fair whatever heights its platforms
 * are at by then. The next one can be too high only for a while, and holding left is how a player waits:
 * a platform is fair if it is long enough to outlast the longest such while.
 */

const WINDOW_STEPS = 2 * MARGIN_STEPS + 1;
/** Keys change only between ticks, and at top speed a tick is up to three steps. */
const TICK_STEPS = 3;
/** A landing cannot be aimed at the very corner, for the early and late jumps must land too. */
const LANDING_PX = 25;

/** There is no waiting on an unstable platform, so it is short and calm, and the next is near and moves with it. */
export const UNSTABLE = {
  widths: [50, 99] as Bounds,
  speeds: [0.6, 1.8] as Bounds,
  gapsAfter: [150, 189] as Bounds,
  /** From landing on it to landing on the next, which by then has come to the height that it had. */
  lagSteps: 45,
} as const;

/** How high the earliest of a fair window of jumps still is when it gets across a gap. */
function reachAcross(gap: number): number {
  const ball: Ball = { x: 0, y: 0, lastY: 0, state: 'jumping', speed: JUMP.speed };
  const steps = WINDOW_STEPS + TICK_STEPS + Math.ceil((gap - BALL_PX) / ROLL_SPEEDS.right);
  for (let step = 0; step < steps; step++) moveBall(ball, 'right');
  return -ball.y;
}

const REACHES = Array.from({ length: GAPS[1] + 1 }, (_, gap) => reachAcross(gap));

/** How far a ball must still be from rolling off to be sure of a fair jump across the gap. */
export function roomToWait(velocity: number, gap: number, nextVelocity: number): number {
  const outOfReachPx = TURNS[1] - TURNS[0] - (REACHES[gap] ?? 0);
  // At worst the two turn together, one at the bottom and the other at the top.
  const outOfReachSteps = (2 * outOfReachPx) / (Math.abs(velocity) + Math.abs(nextVelocity));
  const stepsGainedAPixel = 1 / ROLL_SPEEDS.left - 1 / ROLL_SPEEDS.right;
  return Math.ceil((outOfReachSteps + WINDOW_STEPS + TICK_STEPS) / stepsGainedAPixel);
}

export function leastFairWidth(velocity: number, gap: number, nextVelocity: number): number {
  return roomToWait(velocity, gap, nextVelocity) + LANDING_PX - BALL_PX;
}
