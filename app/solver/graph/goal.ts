import { bitAt, hasBit, type Items } from '../../game/changes.ts';
import type { Stage } from '../../game/stage.ts';
import { COSTS, type Meter } from '../budget.ts';
import { NO_TOUCH, type Touch } from '../moves/touches.ts';

/** Any win, or a win with every gem. */
export type GoalName = 'win' | 'gems';

/** The items that he has yet to fetch. Equal sets are the same object. */
export interface RemainingItems {
  readonly id: number;
  /** A bit for each item. */
  readonly bits: bigint;
  readonly count: number;
  /** Whether he has the keys that the doors need. */
  readonly opensDoors: boolean;
}

/** The items that he must bring to a door: any one key or else each of them, and for `gems` each gem. */
export class Goal {
  readonly itemCount: number;
  private readonly needsAllKeys: boolean;
  private readonly keyItemCount: number;
  private readonly setsByBits = new Map<bigint, RemainingItems>();
  /** The results of `after`, by the set's id. */
  private readonly successors: Map<Touch, RemainingItems>[] = [];

  constructor(
    { level, keys, gems }: Stage,
    name: GoalName,
    private readonly meter: Meter,
  ) {
    this.needsAllKeys = level.keys === 'all';
    this.keyItemCount = this.needsAllKeys ? Math.max(keys.length, 1) : 1;
    this.itemCount = this.keyItemCount + (name === 'gems' ? gems.length : 0);
  }

  /** What remains for somebody who holds these. */
  remainingWith({ keys, gems }: Items): RemainingItems {
    const held = (this.needsAllKeys ? keys : BigInt(keys !== 0n)) | (gems << BigInt(this.keyItemCount));
    return this.setOf((bitAt(this.itemCount) - 1n) & ~held);
  }

  setOf(bits: bigint): RemainingItems {
    const known = this.setsByBits.get(bits);
    if (known) return known;
    let count = 0;
    for (let item = 0; item < this.itemCount; item++) if (hasBit(bits, item)) count++;
    const opensDoors = (bits & (bitAt(this.keyItemCount) - 1n)) === 0n;
    const set = { id: this.setsByBits.size, bits, count, opensDoors };
    this.setsByBits.set(bits, set);
    this.successors.push(new Map());
    this.meter.charge(COSTS.itemSet);
    this.meter.charge(COSTS.itemInSet, this.itemCount);
    return set;
  }

  /** What remains once he has taken whatever he touches. */
  after(remaining: RemainingItems, touch: Touch): RemainingItems {
    if (touch === NO_TOUCH || remaining.count === 0) return remaining;
    const successors = this.successors[remaining.id] as Map<Touch, RemainingItems>;
    let successor = successors.get(touch);
    if (!successor) {
      successor = this.setOf(remaining.bits & ~this.itemsIn(touch));
      successors.set(touch, successor);
    }
    return successor;
  }

  itemsIn({ keys, gems }: Touch): bigint {
    const items = [...keys.map((key) => (this.needsAllKeys ? key : 0)), ...gems.map((gem) => this.keyItemCount + gem)];
    return items.reduce((bits, item) => (item < this.itemCount ? bits | bitAt(item) : bits), 0n);
  }
}

/** An open door ends the level, whether or not he has the gems. `remaining` is what remains after the touch. */
export function endsLevel(remaining: RemainingItems, touch: Touch): boolean {
  return remaining.opensDoors && touch.doors.length > 0;
}
