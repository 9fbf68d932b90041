import { arrangementOfKey, bodyCountOf, type Changes, keyOfArrangement, NO_ITEMS } from '../../game/changes.ts';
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

/** Later ones are kept only as their keys, which take a quarter of the memory. */
const MOST_KEPT_WHOLE = 4096;

/** Numbers the arrangements as they are met. */
export class Arrangements {
  private readonly whole: Changes[] = [];
  private readonly keys: string[] = [];
  private lastRead: { readonly arrangement: Arrangement; readonly changes: Changes } | undefined;
  private readonly byKey = new Map<string, Arrangement>();

  constructor(private readonly meter: Meter) {}

  get count(): number {
    return this.keys.length;
  }

  changesOf(arrangement: Arrangement): Changes {
    if (arrangement < MOST_KEPT_WHOLE) return this.whole[arrangement] as Changes;
    if (this.lastRead?.arrangement !== arrangement)
      this.lastRead = { arrangement, changes: arrangementOfKey(this.keys[arrangement] as string) };
    return this.lastRead.changes;
  }

  of(changes: Changes): Arrangement {
    const key = keyOfArrangement(changes);
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    const arrangement = (this.keys.push(key) - 1) as Arrangement;
    if (arrangement < MOST_KEPT_WHOLE) this.whole.push({ ...changes, ...NO_ITEMS });
    this.byKey.set(key, arrangement);
    this.meter.charge(COSTS.arrangement);
    this.meter.charge(COSTS.bodyInArrangement, bodyCountOf(changes));
    return arrangement;
  }
}
