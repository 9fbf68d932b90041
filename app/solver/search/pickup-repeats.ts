import type { Timetable } from '../enemies/timetable.ts';
import { MAX_SLACK_TICKS, NEVER } from '../limits.ts';
import type { SearchProblem } from '../solver.ts';
import { PairIndex } from '../tables/pair-index.ts';
import type { Phase } from './phases.ts';
import type { State } from './states.ts';

/** Where the enemies repeat, taking a pickup one cycle later leads to nothing new, so it need not be tried. */
export class PickupRepeats {
  private readonly cycleTicks: number;
  /** By this tick the enemies repeat, even with the most slack, and a new life's protection is over. */
  private readonly settledTick: number;
  private readonly seen = new PairIndex<number, State, number>();

  constructor({ hero }: SearchProblem, { cycleTicks, settledTick }: Timetable) {
    this.cycleTicks = cycleTicks;
    this.settledTick = Math.max(hero.safeTicksLeft, cycleTicks > 1 ? settledTick + MAX_SLACK_TICKS : 0) + 1;
  }

  /** The last tick that is worth trying, if he can take a pickup at any time from `tick` on. */
  lastNewTick(phase: Phase, tick: number): number {
    return phase.effect ? phase.lastTick : Math.max(tick, this.settledTick + phase.lagTicks) + this.cycleTicks - 1;
  }

  /** Notes that he takes one here, and says whether he has done so before at this point of the cycle. Ask in order of time. */
  isRepeat(phase: Phase, state: State, tick: number): boolean {
    const { seen, cycleTicks } = this;
    const enemyTick = tick - phase.lagTicks;
    if (phase.effect || enemyTick < this.settledTick || cycleTicks === NEVER) return false;
    const { count } = seen;
    return seen.add(state, phase.id * cycleTicks + (enemyTick % cycleTicks)) < count;
  }
}
