import { Barrel } from '../game/elements/barrel.ts';
import type { Enemy } from '../game/elements/enemy.ts';
import { Bullet } from '../game/elements/projectile.ts';
import { Walker } from '../game/elements/walker.ts';
import { SHOT_PERIOD_TICKS } from '../game/rules.ts';
import { type Budget, HORIZON_TICKS } from './limits.ts';
import type { Phase } from './phases.ts';
import type { Puzzle } from './puzzle.ts';

/** A level opens with no bullets in the air, and a life with a safe spell. By now both are past, with slack to spare. */
const SETTLED_TICK = 2 * SHOT_PERIOD_TICKS;
const MEMORY_COST_STATES = 4;

/** Where the enemies go round in a cycle, taking a pickup one cycle later leads to nothing new. */
export class Repeats {
  private readonly cycleTicks: number;
  private readonly seen = new Set<number>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {
    this.cycleTicks = puzzle.layout.stage.enemies.map(cycleTicksOf).reduce(commonCycle, 1);
  }

  /** Notes that he came to `spot`, and says whether he has before at this point of the cycle. Ask in order of time. */
  isRepeat(phase: Phase, spot: number, tick: number): boolean {
    const enemyTick = tick - phase.lagTicks;
    if (phase.effect || enemyTick < SETTLED_TICK || this.cycleTicks >= HORIZON_TICKS) return false;
    const place = phase.id * this.puzzle.layout.moves.spotCount + spot;
    const moment = place * this.cycleTicks + (enemyTick % this.cycleTicks);
    if (this.seen.has(moment)) return true;
    this.seen.add(moment);
    this.budget.statesLeft -= MEMORY_COST_STATES;
    return false;
  }
}

function cycleTicksOf(enemy: Enemy): number {
  if (enemy instanceof Barrel) return HORIZON_TICKS;
  if (enemy instanceof Bullet) return SHOT_PERIOD_TICKS;
  return enemy instanceof Walker ? Math.max(2 * enemy.beatPx, 1) : 1;
}

/** The least common multiple, or the horizon if that comes first. */
function commonCycle(oneTicks: number, otherTicks: number): number {
  let ticks = oneTicks;
  while (ticks % otherTicks !== 0 && ticks < HORIZON_TICKS) ticks += oneTicks;
  return Math.min(ticks, HORIZON_TICKS);
}
