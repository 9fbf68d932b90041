import type { Point } from '../game/geometry.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { Sprite } from './sprite.ts';
import { dotsOf, type Stop, type Trail } from './trail.ts';

const SHOWN_STOPS = 5 * TICKS_PER_SECOND;
/** How far along the route he is looked for, after each tick. */
const SOUGHT_STOPS = 30;
const STRAY_PX = 30;
/** Among moving enemies, a route is no longer safe for somebody who is this late. */
const LATE_TICKS = TICKS_PER_SECOND;
/** Shorter than a hand can time: he simply runs on. */
const SHORTEST_WAIT_TICKS = 3;

export interface Wait extends Point {
  readonly ticksLeft: number;
}

/** Leads a player along a route: the next few seconds of it, and one wait at a time, so that no two can overlap. */
export class RouteGuide {
  /** The index of the stop that he has come to. */
  private place = 0;
  private ticks = 0;

  constructor(
    private readonly trail: Trail,
    private readonly isTimed: boolean,
  ) {}

  /** After each tick. False once the route is of no more use to him. */
  follow(hero: Point): boolean {
    this.ticks++;
    const ahead = this.trail.stops.slice(this.place, this.place + SOUGHT_STOPS);
    const distances = ahead.map(({ x, y }) => Math.abs(x - hero.x) + Math.abs(y - hero.y));
    const least = Math.min(...distances);
    // A route that doubles back passes him twice, and he is not on the way back before he has been to the end.
    const nearest = distances.findIndex((distance) => distance <= least + 1);
    this.place += nearest;
    return least <= STRAY_PX && !(this.isTimed && this.ticks > (ahead[nearest] as Stop).untilTick + LATE_TICKS);
  }

  /** The next place at which to stand. It counts down to the tick on which to leave, whenever he came there. */
  get wait(): Wait | undefined {
    const stop = this.trail.stops[this.waitIndex];
    return stop && { x: stop.x, y: stop.y, ticksLeft: stop.untilTick - Math.max(this.ticks, stop.fromTick) };
  }

  /** Those before the wait, and those that come after it. */
  get dots(): readonly [now: Sprite[], later: Sprite[]] {
    const [from, to] = [this.place + 1, this.place + SHOWN_STOPS];
    const between = this.waitIndex < 0 ? to : Math.max(this.waitIndex + 1, from);
    return [dotsOf(this.trail, from, between), dotsOf(this.trail, between, to)];
  }

  private get waitIndex(): number {
    return this.trail.stops.findIndex(
      ({ fromTick, untilTick }, index) =>
        untilTick > this.ticks && untilTick - fromTick >= SHORTEST_WAIT_TICKS && index < this.place + SHOWN_STOPS,
    );
  }
}
