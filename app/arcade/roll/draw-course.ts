import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { clamp } from '../../game/geometry.ts';
import { leastFairWidth, UNSTABLE } from './fairness.ts';
import { type Platform, swing } from './platform.ts';
import {
  type Bounds,
  FIRST_WIDTH,
  GAPS,
  PLATFORM_SPEEDS,
  PLATFORM_YS,
  RISING_PLATFORMS,
  STAR_OFFSETS,
  STAR_PX,
  STAR_YS,
  UNSTABLE_ONE_IN,
  WIDTHS,
} from './rules.ts';
import type { Star } from './star.ts';

/** A platform, and perhaps a star over the gap before it. */
export interface Stretch {
  readonly platform: Platform;
  readonly star: Star | undefined;
}

/** A platform but for its width, which has to wait until the next one is known. */
interface Sketch {
  readonly gap: number;
  readonly y: number;
  readonly velocity: number;
  readonly isUnstable: boolean;
}

type Dice = (range: Bounds) => number;

/** Where in each ten the unstable one may be: never next to another, nor straight after the start. */
const UNSTABLE_INDEXES: Bounds = [2, UNSTABLE_ONE_IN - 2];

/** The endless course of a seed, from left to right. Nothing that the player does changes it. */
export function* drawCourse(seed: number, batchSize: number): Generator<Stretch, never> {
  const generator = mersenne(seed);
  const roll: Dice = ([least, most]) => uniformInt(generator, least, most);
  let sketch: Sketch = { ...drawSketch(roll, 0, false), gap: 0 };
  let [endX, unstableIndex] = [0, 0];

  for (let number = 0; ; number++) {
    const [index, nextIndex] = [number % batchSize, (number + 1) % batchSize];
    if (index % UNSTABLE_ONE_IN === 0) unstableIndex = index + roll(UNSTABLE_INDEXES);
    const isNextUnstable = nextIndex === unstableIndex && nextIndex < batchSize - 1;
    const { next, widths } = sketch.isUnstable
      ? { next: drawPartner(roll, sketch), widths: UNSTABLE.widths }
      : drawFairNext(roll, sketch, nextIndex, isNextUnstable);

    const { y, velocity, isUnstable } = sketch;
    const x = endX + sketch.gap;
    const width = index === 0 ? FIRST_WIDTH : roll(widths);
    const wakeX = isUnstable ? x + width + next.gap : x;
    yield {
      platform: { kind: 'platform', number, x, width, wakeX, isUnstable, isSinking: false, y, lastY: y, velocity },
      star: number > 0 && roll([0, 1]) === 0 ? drawStar(roll, endX) : undefined,
    };
    [sketch, endX] = [next, x + width];
  }
}

function drawSketch(roll: Dice, index: number, isUnstable: boolean): Sketch {
  const [slowest, fastest] = isUnstable ? UNSTABLE.speeds : PLATFORM_SPEEDS;
  const speed = roll([Math.round(slowest * 100), Math.round(fastest * 100)]) / 100;
  const isRising = index < RISING_PLATFORMS || roll([0, 1]) === 0;
  return { gap: roll(GAPS), y: roll(PLATFORM_YS), velocity: isRising ? -speed : speed, isUnstable };
}

/** The next platform, and the widths that this one may have for the jump to it to be fair. */
function drawFairNext(roll: Dice, from: Sketch, index: number, isUnstable: boolean): { next: Sketch; widths: Bounds } {
  for (;;) {
    const next = drawSketch(roll, index, isUnstable);
    const least = Math.max(leastFairWidth(from.velocity, next.gap, next.velocity), WIDTHS[0]);
    if (least <= WIDTHS[1]) return { next, widths: [least, WIDTHS[1]] };
  }
}

/** The platform after an unstable one: the same motion, wound back. */
function drawPartner(roll: Dice, unstable: Sketch): Sketch {
  const backward = { y: unstable.y, velocity: -unstable.velocity };
  for (let step = 0; step < UNSTABLE.lagSteps; step++) swing(backward);
  const y = clamp(Math.round(backward.y), ...PLATFORM_YS);
  return { gap: roll(UNSTABLE.gapsAfter), y, velocity: -backward.velocity, isUnstable: false };
}

function drawStar(roll: Dice, afterX: number): Star {
  return { kind: 'star', x: afterX + roll(STAR_OFFSETS), y: roll(STAR_YS), width: STAR_PX };
}
