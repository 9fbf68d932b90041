import { bitAt, type Changes, hasBit } from '../../game/changes.ts';
import type { Stage } from '../../game/stage.ts';
import type { Meter } from '../limits.ts';
import { NO_TOUCH, type Touch } from '../moves/touches.ts';

/** A plain win, or one with every gem. */
export type Goal = 'win' | 'gems';

/** What he has yet to fetch. Equal lacks are the same object. */
export interface Lack {
  readonly id: number;
  /** A bit for each item. */
  readonly items: bigint;
  readonly count: number;
  readonly opensDoors: boolean;
}

const LACK_COST_STATES = 20;

/** The items that a goal asks for: any one key or else each of them, and then each gem. */
export class Quest {
  readonly itemCount: number;
  private readonly needsAllKeys: boolean;
  private readonly keyItemCount: number;
  private readonly lacks = new Map<bigint, Lack>();
  /** By lack, and then by touch. */
  private readonly sequels: Map<Touch, Lack>[] = [];

  constructor(
    { level, keys, gems }: Stage,
    goal: Goal,
    private readonly meter: Meter,
  ) {
    this.needsAllKeys = level.keys === 'all';
    this.keyItemCount = this.needsAllKeys ? Math.max(keys.length, 1) : 1;
    this.itemCount = this.keyItemCount + (goal === 'gems' ? gems.length : 0);
  }

  lackAfter({ keys, gems }: Changes): Lack {
    const held = (this.needsAllKeys ? keys : BigInt(keys !== 0n)) | (gems << BigInt(this.keyItemCount));
    return this.lackOf((bitAt(this.itemCount) - 1n) & ~held);
  }

  lackOf(items: bigint): Lack {
    const known = this.lacks.get(items);
    if (known) return known;
    let count = 0;
    for (let item = 0; item < this.itemCount; item++) if (hasBit(items, item)) count++;
    const lack = { id: this.lacks.size, items, count, opensDoors: (items & (bitAt(this.keyItemCount) - 1n)) === 0n };
    this.lacks.set(items, lack);
    this.sequels.push(new Map());
    this.meter.states += LACK_COST_STATES + this.itemCount;
    return lack;
  }

  after(lack: Lack, touch: Touch): Lack {
    if (touch === NO_TOUCH || lack.count === 0) return lack;
    const sequels = this.sequels[lack.id] as Map<Touch, Lack>;
    let sequel = sequels.get(touch);
    if (!sequel) {
      sequel = this.lackOf(lack.items & ~this.itemsIn(touch));
      sequels.set(touch, sequel);
    }
    return sequel;
  }

  itemsIn({ keys, gems }: Touch): bigint {
    const items = [...keys.map((key) => (this.needsAllKeys ? key : 0)), ...gems.map((gem) => this.keyItemCount + gem)];
    return items.reduce((bits, item) => (item < this.itemCount ? bits | bitAt(item) : bits), 0n);
  }
}

/** An open door ends the level, whether or not he has the gems. `lack` is the one after the touch. */
export function endsLevel(lack: Lack, touch: Touch): boolean {
  return lack.opensDoors && touch.doors.length > 0;
}
