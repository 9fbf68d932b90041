import { type Ball, copyBall, isAtBottom, moveBall, settleBall } from './ball.ts';
import type { Steer } from './command.ts';
import { copyPlatform, endOf, movePlatform, type Platform } from './platform.ts';
import { MARGIN_STEPS } from './rules.ts';

/** A ball at rest on one platform, and the platform that it is to reach. */
export interface Gap {
  readonly ball: Readonly<Ball>;
  readonly from: Readonly<Platform>;
  readonly to: Readonly<Platform>;
}

/**
 * Tries a jump on copies, by the game's own rules, and tells how many steps pass until it lands on the far
 * platform, if it does. `steers` has an entry a step, and the last is held for as long as it takes.
 */
export function stepsToLand(gap: Gap, steers: readonly Steer[], jumpStep: number): number | undefined {
  const [ball, from, to] = [copyBall(gap.ball), copyPlatform(gap.from), copyPlatform(gap.to)];
  for (let step = 0; !isAtBottom(ball); step++) {
    const platform = ball.x < endOf(from) ? from : to;
    moveBall(ball, steers[Math.min(step, steers.length - 1)] as Steer);
    movePlatform(from);
    movePlatform(to);
    const contact = settleBall(ball, platform, step === jumpStep);
    if (contact === 'rolled-off') return undefined;
    if (contact === 'landed') return platform === to ? step + 1 : undefined;
  }
  return undefined;
}

/** The earliest and latest come first, being the likeliest to fail. */
const SHIFTS = Array.from({ length: MARGIN_STEPS }, (_, index) => MARGIN_STEPS - index).flatMap((by) => [-by, by]);

/** Whether the same steering also works with the jump begun early or late, by any amount within the margin. */
export function hasMargin(gap: Gap, steers: readonly Steer[], jumpStep: number): boolean {
  return jumpStep >= MARGIN_STEPS && SHIFTS.every((shift) => stepsToLand(gap, steers, jumpStep + shift) !== undefined);
}
