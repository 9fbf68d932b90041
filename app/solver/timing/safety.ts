import { NEVER } from '../limits.ts';
import type { Spells, Timetable } from './timetable.ts';

/** How the enemies stand to Ricky's clock. */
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

/** Says when a place is safe, even with the enemies `slackTicks` early or late. */
export class Safety {
  constructor(
    readonly timetable: Timetable,
    readonly slackTicks = 0,
    /** Asks for little slack at first, so that a route can start from a tight corner. */
    private readonly easesIn = false,
  ) {}

  /** The first safe tick from `tick` on; `NEVER` or thereabouts if there is none. */
  safeFrom(place: number, tick: number, exposure: Exposure): number {
    if (tick <= exposure.immuneUntilTick) return tick;
    if (exposure.frozenAtTick !== null) return this.safeUntil(place, tick, exposure) < tick ? NEVER : tick;
    const spells = this.timetable.spellsAt(place);
    let enemyTick = tick - exposure.lagTicks;
    for (let index = this.nextSpell(spells, enemyTick); index < spells.length - 2; index += 2) {
      if (this.earliest(spells[index] as number) > enemyTick) break;
      enemyTick = this.latest(spells[index + 1] as number) + 1;
    }
    return enemyTick + exposure.lagTicks;
  }

  /** The end of the safe stretch that holds `tick`; the tick before it if that one is deadly. */
  safeUntil(place: number, tick: number, { immuneUntilTick, lagTicks, frozenAtTick }: Exposure): number {
    const spells = this.timetable.spellsAt(place);
    const exposedTick = Math.max(tick, immuneUntilTick + 1);
    const enemyTick = frozenAtTick ?? exposedTick - lagTicks;
    const deadlyTick = this.earliest(spells[this.nextSpell(spells, enemyTick)] as number);
    if (deadlyTick <= enemyTick) return exposedTick - 1;
    return frozenAtTick === null ? deadlyTick + lagTicks - 1 : NEVER;
  }

  /** How early or late the enemies would have to be to touch him: 0 if they do. It takes no account of the slack. */
  clearanceTicks(place: number, tick: number, { immuneUntilTick, lagTicks, frozenAtTick }: Exposure): number {
    const spells = this.timetable.spellsAt(place);
    if (tick <= immuneUntilTick) return NEVER;
    const enemyTick = frozenAtTick ?? tick - lagTicks;
    const index = spellAfter(spells, enemyTick);
    const sinceTicks = index > 0 ? enemyTick - (spells[index - 1] as number) : NEVER;
    return Math.max(Math.min((spells[index] as number) - enemyTick, sinceTicks), 0);
  }

  /** The index of the first spell that is not over by then, slack included. */
  private nextSpell(spells: Spells, enemyTick: number): number {
    let index = spellAfter(spells, enemyTick - this.slackTicks);
    while (this.latest(spells[index + 1] as number) < enemyTick) index += 2;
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

/** The index of the first spell that ends at or after `tick`. */
function spellAfter(spells: Spells, tick: number): number {
  let low = 0;
  let high = (spells.length >> 1) - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spells[middle * 2 + 1] as number) < tick) low = middle + 1;
    else high = middle;
  }
  return low * 2;
}
