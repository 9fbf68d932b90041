import { Observable, type Observer } from '../../game/control/observable.ts';
import { type Ball, ballOn, type Contact, copyBall, isAtBottom, moveBall, settleBall } from './ball.ts';
import type { RollCommand } from './command.ts';
import { Course } from './course.ts';
import { type Pace, speedUp, takeSteps } from './pace.ts';
import { endOf, type Platform } from './platform.ts';
import { BALL_PX, BATCH_SIZE, STAR_POINTS, VIEW } from './rules.ts';
import { type Star, touchesStar } from './star.ts';
import { OrderedTrack, type TrackKind } from './track.ts';

export type RollEvent =
  | { readonly type: Contact; readonly platform: Readonly<Platform> }
  | { readonly type: 'star-taken'; readonly star: Star }
  | { readonly type: 'sped-up' | 'fell' };

export type RollObserver = Observer<RollGame, RollEvent>;
export type CourseObject = Readonly<Platform> | Star;

export interface RollOptions {
  readonly batchSize?: number;
  readonly track?: TrackKind;
}

export interface Summary extends Readonly<Pace> {
  readonly outcome: 'playing' | 'over';
  readonly ticks: number;
  readonly score: number;
  /** The number of the last platform landed on. */
  readonly distance: number;
  readonly ball: Readonly<Ball>;
  readonly nextBatchX: number;
}

/** One run. A seed and a command a tick decide all of it. Observers hear of every step. */
export class RollGame extends Observable<RollGame, RollEvent> {
  private readonly course: Course;
  private readonly ball: Ball;
  private readonly pace: Pace = { speedFactor: 1, accumulator: 0 };
  /** Under or ahead of the ball. */
  private platform: Platform;
  private ticks = 0;
  private score = 0;
  private distance = 0;

  constructor(seed: number, { batchSize = BATCH_SIZE, track = OrderedTrack }: RollOptions = {}) {
    super();
    this.course = new Course(seed, batchSize, track);
    this.platform = this.course.underOrAhead(0);
    this.ball = ballOn(this.platform);
  }

  get isOver(): boolean {
    return isAtBottom(this.ball);
  }

  get summary(): Summary {
    const { ticks, score, distance } = this;
    const { speedFactor, accumulator } = this.pace;
    const { nextBatchX } = this.course;
    const outcome = this.isOver ? 'over' : 'playing';
    return { outcome, ticks, score, distance, ball: copyBall(this.ball), speedFactor, accumulator, nextBatchX };
  }

  /** The platforms from left to right, and then the stars. They are the game's own: copy what must not move. */
  objectsBetween(fromX: number, toX: number): CourseObject[] {
    return [...this.course.platforms.between(fromX, toX), ...this.course.stars.between(fromX, toX)];
  }

  tick(command: RollCommand): void {
    if (this.isOver) return;
    this.ticks++;
    for (let due = takeSteps(this.pace); due > 0 && !this.isOver; due--) this.step(command);
  }

  private step({ steer, jumps }: RollCommand): void {
    const { ball, course, platform } = this;
    const events: RollEvent[] = [];
    moveBall(ball, steer);
    course.moveAround(ball.x);

    const contact = settleBall(ball, platform, jumps);
    if (contact) events.push({ type: contact, platform });
    if (contact === 'landed') this.distance = platform.number;
    this.takeStars(events);
    if (this.isOver) events.push({ type: 'fell' });

    if (ball.x >= course.nextBatchX) {
      course.addBatch();
      if (speedUp(this.pace)) events.push({ type: 'sped-up' });
    }
    if (ball.x >= endOf(platform) || platform.y >= VIEW.height) {
      course.dropBehind(ball.x);
      this.platform = course.underOrAhead(ball.x);
    }
    this.notify(this, events);
  }

  private takeStars(events: RollEvent[]): void {
    const { stars } = this.course;
    for (const star of stars.between(this.ball.x, this.ball.x + BALL_PX)) {
      if (!touchesStar(this.ball, star)) continue;
      stars.remove(star);
      this.score += STAR_POINTS;
      events.push({ type: 'star-taken', star });
    }
  }
}
