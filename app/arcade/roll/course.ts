import { drawCourse, type Stretch } from './draw-course.ts';
import { movePlatform, type Platform } from './platform.ts';
import { AWAKE_PX, KEPT_BEHIND_PX, VIEW } from './rules.ts';
import type { Star } from './star.ts';
import type { Track, TrackKind } from './track.ts';

/** The part of a course that exists: drawn a batch at a time ahead of the ball, and dropped behind it. */
export class Course {
  readonly platforms: Track<Platform>;
  readonly stars: Track<Star>;
  /** The ball calls for the next batch here, one screen before the last platform. */
  nextBatchX = 0;
  private readonly stretches: Generator<Stretch, never>;

  constructor(
    seed: number,
    private readonly batchSize: number,
    Kind: TrackKind,
  ) {
    if (!Number.isInteger(batchSize) || batchSize < 1) throw new RangeError('A batch is one platform or more.');
    this.platforms = new Kind();
    this.stars = new Kind();
    this.stretches = drawCourse(seed, batchSize);
    this.addBatch();
  }

  addBatch(): void {
    for (let count = 0; count < this.batchSize; count++) {
      const { platform, star } = this.stretches.next().value;
      this.platforms.add(platform);
      if (star) this.stars.add(star);
      this.nextBatchX = platform.x - VIEW.width;
    }
  }

  moveAround(ballX: number): void {
    for (const platform of this.platforms.between(ballX - KEPT_BEHIND_PX, ballX + AWAKE_PX)) {
      if (platform.wakeX < ballX + AWAKE_PX) movePlatform(platform);
      if (platform.y >= VIEW.height) this.platforms.remove(platform);
    }
  }

  dropBehind(ballX: number): void {
    this.platforms.dropBefore(ballX - KEPT_BEHIND_PX);
    this.stars.dropBefore(ballX - KEPT_BEHIND_PX);
  }

  /** There always is one: batches come a screen early, and a gap is narrower than that. */
  underOrAhead(ballX: number): Platform {
    return this.platforms.between(ballX, ballX + VIEW.width)[0] as Platform;
  }
}
