import type { Steer } from './command.ts';
import type { Gap } from './forecast.ts';
import { type Pace, speedUp, takeSteps } from './pace.ts';
import { endOf } from './platform.ts';
import { BALL_PX, MARGIN_STEPS, ROLL_SPEEDS } from './rules.ts';

/** One way to cross a gap: wait, run up, jump, hang back, fly, and brake over the far side. */
export interface Tactic {
  readonly waitPx: number;
  readonly runUp: Steer;
  /** How much sooner than the last fair moment it jumps. */
  readonly spareSteps: number;
  readonly hangBackPx: number;
  readonly flight: Steer;
  /** How far over the far platform it starts to brake. */
  readonly overlapPx: number;
}

/** What decides how many steps the coming ticks will run. */
export interface Clock extends Readonly<Pace> {
  readonly nextBatchX: number;
}

/** A tactic spelt out, as far as the braking. */
export interface SteerPlan {
  /** One a step. They change only between ticks, as a player's keys do. */
  readonly steers: readonly Steer[];
  /** The step on which each tick starts. */
  readonly tickStarts: readonly number[];
  readonly jumpStep: number;
}

const WAIT_STRIDE_PX = 5;
const RUN_UPS = [
  { runUp: 'none', spareSteps: 2 },
  { runUp: 'right', spareSteps: 0 },
  { runUp: 'right', spareSteps: 10 },
] as const;
const FLIGHTS = [
  { flight: 'none', hangBackPx: 0, overlapPx: BALL_PX },
  { flight: 'right', hangBackPx: 0, overlapPx: 2 * BALL_PX },
  { flight: 'right', hangBackPx: 0, overlapPx: BALL_PX },
  { flight: 'none', hangBackPx: 0, overlapPx: 1 },
  ...[0, 12, 24, 36].map((hangBackPx) => ({ flight: 'right', hangBackPx, overlapPx: 1 }) as const),
] as const;

/** Every tactic worth trying, the most relaxed first, so that the demo plays as a person would. */
export function* tacticsFor({ ball, from }: Gap): Generator<Tactic> {
  for (let waitPx = 0; ball.x + waitPx < endOf(from) + WAIT_STRIDE_PX; waitPx += WAIT_STRIDE_PX) {
    for (const { runUp, spareSteps } of RUN_UPS) {
      for (const { flight, hangBackPx, overlapPx } of FLIGHTS) {
        yield { waitPx, runUp, spareSteps, hangBackPx, flight, overlapPx };
      }
    }
  }
}

/** Jumping does not change the ball's speed along the course, so the steering can be worked out on its own. */
export function spellOut(tactic: Tactic, { ball, from, to }: Gap, clock: Clock): SteerPlan {
  const [edgeX, brakeX] = [endOf(from), to.x - BALL_PX + tactic.overlapPx];
  const steerAt = (x: number): Steer => {
    if (x < edgeX) return x < ball.x + tactic.waitPx ? 'left' : tactic.runUp;
    return x < edgeX + tactic.hangBackPx ? 'left' : tactic.flight;
  };

  const pace = { speedFactor: clock.speedFactor, accumulator: clock.accumulator };
  const steers: Steer[] = [];
  const tickStarts: number[] = [];
  let [x, lastChanceStep, nextBatchX] = [ball.x, 0, clock.nextBatchX];
  while (x < brakeX) {
    const steer = steerAt(x);
    tickStarts.push(steers.length);
    for (let due = takeSteps(pace); due > 0; due--) {
      if (x < edgeX) lastChanceStep = steers.length;
      steers.push(steer);
      x += ROLL_SPEEDS[steer];
    }
    if (x >= nextBatchX) {
      speedUp(pace);
      nextBatchX = Number.POSITIVE_INFINITY;
    }
  }
  tickStarts.push(steers.length);
  steers.push('left');

  const latestStep = lastChanceStep - MARGIN_STEPS - tactic.spareSteps;
  return { steers, tickStarts, jumpStep: tickStarts.findLast((step) => step <= latestStep) ?? 0 };
}
