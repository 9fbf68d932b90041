import { RESPAWN_SAFE_TICKS } from '../game/rules.ts';
import { type Budget, HORIZON_TICKS, MAX_SLACK_TICKS } from './limits.ts';
import type { Phase } from './phases.ts';
import type { Puzzle } from './puzzle.ts';

const MEMORY_COST_STATES = 4;

/** Where the enemies go round in a cycle, taking a pickup one cycle later leads to nothing new. */
export class Repeats {
  private readonly cycleTicks: number;
  /** By then the enemies' start and a new life's safe spell are past, even with the most slack. */
  private readonly settledTick: number;
  private readonly seen = new Set<number>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {
    const rhythms = puzzle.layout.stage.enemies.map(({ rhythm }) => rhythm);
    this.cycleTicks = rhythms.map(({ periodTicks }) => periodTicks ?? HORIZON_TICKS).reduce(commonCycle, 1);
    this.settledTick =
      Math.max(RESPAWN_SAFE_TICKS, ...rhythms.map(({ settledTick }) => settledTick)) + MAX_SLACK_TICKS + 1;
  }

  /** Notes that he came to `spot`, and says whether he has before at this point of the cycle. Ask in order of time. */
  isRepeat(phase: Phase, spot: number, tick: number): boolean {
    const enemyTick = tick - phase.lagTicks;
    if (phase.effect || enemyTick < this.settledTick || this.cycleTicks >= HORIZON_TICKS) return false;
    const place = phase.id * this.puzzle.layout.moves.spotCount + spot;
    const moment = place * this.cycleTicks + (enemyTick % this.cycleTicks);
    if (this.seen.has(moment)) return true;
    this.seen.add(moment);
    this.budget.statesLeft -= MEMORY_COST_STATES;
    return false;
  }
}

/** The least common multiple, or the horizon if that comes first. */
function commonCycle(oneTicks: number, otherTicks: number): number {
  let ticks = oneTicks;
  while (ticks % otherTicks !== 0 && ticks < HORIZON_TICKS) ticks += oneTicks;
  return Math.min(ticks, HORIZON_TICKS);
}
