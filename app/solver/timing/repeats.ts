import { HORIZON_TICKS, MAX_SLACK_TICKS } from '../limits.ts';
import type { Puzzle } from '../puzzle.ts';
import { PairIndex } from '../tables/pair-index.ts';
import type { Phase } from './phases.ts';

/** Where the enemies go round in a cycle, taking a pickup one cycle later leads to nothing new. */
export class Repeats {
  private readonly cycleTicks: number;
  /** By then the enemies' start and a new life's safe spell are past, even with the most slack. */
  private readonly settledTick: number;
  private readonly seen = new PairIndex();

  constructor({ layout, hero }: Puzzle) {
    const rhythms = layout.stage.enemies.filter(({ isFixture }) => !isFixture).map(({ rhythm }) => rhythm);
    this.cycleTicks = rhythms.map(({ periodTicks }) => periodTicks ?? HORIZON_TICKS).reduce(commonCycle, 1);
    this.settledTick =
      Math.max(hero.safeTicksLeft, ...rhythms.map(({ settledTick }) => settledTick + MAX_SLACK_TICKS)) + 1;
  }

  /** For one who can take a pickup at any time from `tick` on: the last that is worth a try. */
  lastNewTick(phase: Phase, tick: number): number {
    return phase.effect ? phase.lastTick : Math.max(tick, this.settledTick + phase.lagTicks) + this.cycleTicks - 1;
  }

  /** Notes that he came to `spot`, and says whether he has before at this point of the cycle. Ask in order of time. */
  isRepeat(phase: Phase, spot: number, tick: number): boolean {
    const { seen, cycleTicks } = this;
    const enemyTick = tick - phase.lagTicks;
    if (phase.effect || enemyTick < this.settledTick || cycleTicks >= HORIZON_TICKS) return false;
    const { count } = seen;
    return seen.add(spot, phase.id * cycleTicks + (enemyTick % cycleTicks)) < count;
  }
}

/** The least common multiple, or the horizon if that comes first. */
function commonCycle(oneTicks: number, otherTicks: number): number {
  let ticks = oneTicks;
  while (ticks % otherTicks !== 0 && ticks < HORIZON_TICKS) ticks += oneTicks;
  return Math.min(ticks, HORIZON_TICKS);
}
