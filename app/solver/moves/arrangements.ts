import { bodyCountOf, type Changes, keyOfArrangement, NO_ITEMS } from '../../game/changes.ts';
import { COSTS, type Meter } from '../budget.ts';
import type { Id } from '../id.ts';
import type { Position } from './positions.ts';

/** One way in which a level's mechanisms and bodies can stand. Keys and gems are no part of it. */
export type Arrangement = Id<'arrangement'>;

/** Where Ricky is, and how the level stands around him. It decides all his moves. */
export interface Configuration {
  readonly arrangement: Arrangement;
  readonly position: Position;
}

/** Numbers the arrangements as they are met. */
export class Arrangements {
  private readonly all: Changes[] = [];
  private readonly byKey = new Map<string, Arrangement>();

  constructor(private readonly meter: Meter) {}

  get count(): number {
    return this.all.length;
  }

  changesOf(arrangement: Arrangement): Changes {
    return this.all[arrangement] as Changes;
  }

  of(changes: Changes): Arrangement {
    const key = keyOfArrangement(changes);
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    const arrangement = (this.all.push({ ...changes, ...NO_ITEMS }) - 1) as Arrangement;
    this.byKey.set(key, arrangement);
    this.meter.charge(COSTS.arrangement);
    this.meter.charge(COSTS.bodyInArrangement, bodyCountOf(changes));
    return arrangement;
  }
}
