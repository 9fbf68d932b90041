import type { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { VIEW } from '../../../app/arcade/roll/rules.ts';

/** Where the ball and the platforms around it are. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  /** By the platform's number. */
  readonly heights: ReadonlyMap<number, number>;
}

/** Three poses for a tick at top speed, one for the step that the picture lags by, and one to interpolate from. */
const KEPT_POSES = 5;

/**
 * At a speed of 1.5, ticks run one step and two in turn, and showing each tick's end would judder.
 * So the picture has a clock of its own, counted in steps, which runs evenly and at most a step behind.
 */
export class Motion {
  private poses: Pose[] = [];
  private steps = -1;
  private shown = { from: 0, to: 0 };

  constructor(private readonly game: RollGame) {
    this.afterStep();
  }

  afterStep(): void {
    const { x, y } = this.game.summary.ball;
    const heights = new Map<number, number>();
    for (const object of this.game.objectsBetween(x - VIEW.width / 2, x + VIEW.width)) {
      if (object.kind === 'platform') heights.set(object.number, object.y);
    }
    this.poses = [...this.poses.slice(1 - KEPT_POSES), { x, y, heights }];
    this.steps++;
  }

  afterTick(): void {
    const { to } = this.shown;
    this.shown = { from: to, to: Math.min(to + this.game.summary.speedFactor, this.steps) };
  }

  /** The interpolated pose, `progress` of the way through the last tick. */
  poseAt(progress: number): Pose {
    const { poses, shown } = this;
    const stepsAgo = this.steps - (shown.from + (shown.to - shown.from) * progress);
    const index = Math.max(poses.length - 1 - stepsAgo, 0);
    const [before, after] = [poses[Math.floor(index)] as Pose, poses[Math.ceil(index)] as Pose];
    const between = (from: number, to: number): number => from + (to - from) * (index % 1);
    const heights = new Map<number, number>();
    for (const [number, y] of after.heights) heights.set(number, between(before.heights.get(number) ?? y, y));
    return { x: between(before.x, after.x), y: between(before.y, after.y), heights };
  }
}
