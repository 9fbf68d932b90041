import type { Platform } from '../../../app/arcade/roll/platform.ts';
import type { RollEvent, RollGame, RollObserver } from '../../../app/arcade/roll/roll-game.ts';
import { BALL_PX, FALL, STAR_POINTS, VIEW } from '../../../app/arcade/roll/rules.ts';
import type { Point } from '../../../app/game/geometry.ts';
import { drawScene } from '../../assets/board.tsx';
import { Particles } from '../../assets/particles.ts';
import type { SceneSprite } from '../../assets/scene.ts';
import { reducesMotion } from '../../host/preferences.ts';
import { stored } from '../../host/profile.ts';
import { type BallShape, ballSprites, shadowSprites } from './ball-sprites.ts';
import { flagSprites, platformSprites, starSprite } from './course-sprites.ts';
import { ART_SCALE, CAMERA_LAG_PX, toArt } from './layout.ts';
import { Motion } from './motion.ts';
import { BEHIND, IN_FRONT, type Layer, scenerySprites, streakSprites } from './scenery.ts';

/** Everything in Roll moves, so there is no static backdrop to paint once. */
const NO_BACKDROP: readonly SceneSprite[] = [];
const SHAPE_TICKS = { squashed: 6, stretched: 9 };
const LONG_AGO = Number.NEGATIVE_INFINITY;
const CRUMB_TICKS = 20;
/** Things are drawn this far beyond the view, since a flag's label is wider than its platform. */
const OVERHANG_PX = 40;

/** Draws a game, and adds what the rules know nothing of: spin, squash, dust and the time of day. */
export class RollView implements RollObserver {
  private readonly motion: Motion;
  private readonly onCourse = new Particles();
  /** Scores stay where they were won on the screen, or at speed nobody could read them. */
  private readonly onScreen = new Particles();
  private readonly happenedAt = { jumped: LONG_AGO, landed: LONG_AGO, 'sped-up': LONG_AGO, fell: LONG_AGO };
  private ticks = 0;
  private rises = 0;

  /** The flag stands on the platform numbered `best`, unless that is the start. */
  constructor(
    private readonly game: RollGame,
    private readonly best = 0,
  ) {
    this.motion = new Motion(game);
    game.subscribe(this);
  }

  update(game: RollGame, events: readonly RollEvent[]): void {
    this.motion.afterStep();
    for (const event of events) this.react(event, game.summary.ball);
  }

  /** Call it after each of the game's ticks, and for a while after the last one, so that the effects can finish. */
  tick(): void {
    this.ticks++;
    this.motion.afterTick();
    this.onCourse.tick();
    this.onScreen.tick();
    if (this.ticks % CRUMB_TICKS !== 0) return;
    const { x } = this.game.summary.ball;
    for (const object of this.game.objectsBetween(x, x + VIEW.width)) {
      if (object.kind === 'platform' && object.isUnstable) this.dropCrumbs(object, 1, 0);
    }
  }

  celebrate(): void {
    const { x, y } = this.game.summary.ball;
    this.onScreen.burst(toArt(CAMERA_LAG_PX, y), 12);
    this.onCourse.burst(toArt(x, y), 6);
  }

  draw(progress: number): void {
    const pose = this.motion.poseAt(progress);
    const isCalm = reducesMotion.peek();
    const since = (type: keyof RollView['happenedAt']): number =>
      Math.max(this.ticks - 1 + progress - this.happenedAt[type], 0);
    const ball = { x: pose.x, y: pose.y + (this.game.isOver ? since('fell') * FALL.topSpeed : 0) };
    const [cameraX, ticks] = [pose.x - CAMERA_LAG_PX, isCalm ? 0 : this.ticks];

    const course = this.game.objectsBetween(cameraX - OVERHANG_PX, cameraX + VIEW.width).flatMap((object) => {
      if (object.kind === 'star') return starSprite(object, ticks);
      const height = pose.heights.get(object.number) ?? object.y;
      const flag = this.best > 0 && object.number === this.best ? flagSprites(object, height, ticks) : [];
      return [...flag, ...platformSprites(object, height, ticks), ...shadowSprites(ball, object, height)];
    });
    let shape: BallShape = 'round';
    if (!isCalm && since('jumped') < SHAPE_TICKS.stretched) shape = 'stretched';
    else if (!isCalm && since('landed') < SHAPE_TICKS.squashed) shape = 'squashed';
    course.push(...this.onCourse.sprites(progress), ...ballSprites(ball, this.game.summary.ball.state, shape));

    const isPlain = stored.settings.peek().highContrast;
    const scenery = (layers: readonly Layer[]): SceneSprite[] =>
      isPlain ? [] : scenerySprites(layers, isCalm ? 0 : pose.x * ART_SCALE, this.rises, since('sped-up'));
    const sprites = [
      ...scenery(BEHIND),
      ...(isCalm ? [] : streakSprites(since('sped-up'))),
      ...course.map((sprite) => ({ ...sprite, x: sprite.x - cameraX * ART_SCALE })),
      ...scenery(IN_FRONT),
      ...this.onScreen.sprites(progress),
    ];
    drawScene({ backdrop: NO_BACKDROP, sprites });
  }

  private react(event: RollEvent, ball: Point): void {
    if (event.type in this.happenedAt) Object.assign(this.happenedAt, { [event.type]: this.ticks });
    switch (event.type) {
      case 'landed':
        this.onCourse.puff('dust', toArt(ball.x, ball.y + 5), 16);
        if (event.platform.isUnstable) this.dropCrumbs(event.platform, 12, 1.6);
        break;
      case 'star-taken':
        this.onCourse.burst(toArt(event.star.x - 5, event.star.y - 5), 7);
        this.onScreen.float(`+${STAR_POINTS}`, toArt(CAMERA_LAG_PX + BALL_PX, Math.max(ball.y, 50)));
        break;
      case 'sped-up':
        this.rises++;
        break;
      case 'fell':
        for (const way of [-2, -1, 0, 1, 2]) {
          this.onScreen.puff('smoke', toArt(CAMERA_LAG_PX, ball.y), 28, way * 0.4, Math.abs(way) * 0.25 - 0.9);
        }
        break;
    }
  }

  private dropCrumbs({ x, y, width }: Readonly<Platform>, count: number, force: number): void {
    for (let index = 0; index < count; index++) {
      const share = Math.random();
      const from = toArt(x + share * (width - 8), y + 14);
      this.onCourse.fling(`roll/crumb-${(index % 2) + 1}`, from, (share - 0.3) * force, Math.random() * force);
    }
  }
}
