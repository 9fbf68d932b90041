import { NEVER } from '../limits.ts';
import type { Position } from '../moves/positions.ts';
import type { Timetable, UnsafeIntervals } from './timetable.ts';

/** How pickups have changed what the enemies can do to Ricky. */
export interface Exposure {
  /** The last tick at which they cannot harm him. */
  readonly immuneUntilTick: number;
  /** How far their clock has fallen behind his. */
  readonly lagTicks: number;
  /** Where their clock stands, while they are frozen. */
  readonly frozenAtTick: number | null;
}

export const EXPOSED: Exposure = { immuneUntilTick: 0, lagTicks: 0, frozenAtTick: null };

/** With easing in, slack grows by a tick for every this many ticks. */
const EASE_IN_TICKS = 4;

/** Says when a position is safe. Slack widens each unsafe interval of the timetable at both ends. */
export class SafeIntervals {
  constructor(
    readonly timetable: Timetable,
    readonly slackTicks = 0,
    /** Asks for little slack at first, so that a route can start from a tight corner. */
    private readonly easesIn = false,
  ) {}

  /** The first safe tick from `tick` on. If there is none, the result is close to `NEVER`. */
  safeFrom(position: Position, tick: number, exposure: Exposure): number {
    if (tick <= exposure.immuneUntilTick) return tick;
    if (exposure.frozenAtTick !== null) return this.safeUntil(position, tick, exposure) < tick ? NEVER : tick;
    const unsafe = this.timetable.unsafeAt(position);
    let enemyTick = tick - exposure.lagTicks;
    for (let index = this.nextUnsafe(unsafe, enemyTick); index < unsafe.length - 2; index += 2) {
      if (this.earliest(unsafe[index] as number) > enemyTick) break;
      enemyTick = this.latest(unsafe[index + 1] as number) + 1;
    }
    return enemyTick + exposure.lagTicks;
  }

  /** The last tick of the safe interval that holds `tick`. If `tick` is deadly, the result is the tick before it. */
  safeUntil(position: Position, tick: number, { immuneUntilTick, lagTicks, frozenAtTick }: Exposure): number {
    const unsafe = this.timetable.unsafeAt(position);
    const exposedTick = Math.max(tick, immuneUntilTick + 1);
    const enemyTick = frozenAtTick ?? exposedTick - lagTicks;
    const deadlyTick = this.earliest(unsafe[this.nextUnsafe(unsafe, enemyTick)] as number);
    if (deadlyTick <= enemyTick) return exposedTick - 1;
    return frozenAtTick === null ? deadlyTick + lagTicks - 1 : NEVER;
  }

  /** How early or late the enemies would have to be to touch him: 0 if they do. It takes no account of the slack. */
  clearanceTicks(position: Position, tick: number, { immuneUntilTick, lagTicks, frozenAtTick }: Exposure): number {
    const unsafe = this.timetable.unsafeAt(position);
    if (tick <= immuneUntilTick) return NEVER;
    const enemyTick = frozenAtTick ?? tick - lagTicks;
    const index = intervalAfter(unsafe, enemyTick);
    const sinceTicks = index > 0 ? enemyTick - (unsafe[index - 1] as number) : NEVER;
    return Math.max(Math.min((unsafe[index] as number) - enemyTick, sinceTicks), 0);
  }

  /** The index of the first unsafe interval that is not over by then, slack included. */
  private nextUnsafe(unsafe: UnsafeIntervals, enemyTick: number): number {
    let index = intervalAfter(unsafe, enemyTick - this.slackTicks);
    while (this.latest(unsafe[index + 1] as number) < enemyTick) index += 2;
    return index;
  }

  private earliest(tick: number): number {
    return tick - this.slackAt(tick);
  }

  private latest(tick: number): number {
    return tick + this.slackAt(tick);
  }

  private slackAt(tick: number): number {
    return this.easesIn ? Math.min(this.slackTicks, Math.floor(Math.max(tick, 0) / EASE_IN_TICKS)) : this.slackTicks;
  }
}

/** The index of the first unsafe interval that ends at or after `tick`. */
function intervalAfter(unsafe: UnsafeIntervals, tick: number): number {
  let low = 0;
  let high = (unsafe.length >> 1) - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((unsafe[middle * 2 + 1] as number) < tick) low = middle + 1;
    else high = middle;
  }
  return low * 2;
}
