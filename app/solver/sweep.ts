import { NO_ARRIVAL } from './arrivals.ts';
import type { Cover } from './covers.ts';
import { nodeOf } from './layout.ts';
import type { Budget } from './limits.ts';
import { COMMAND_COUNT, NOWHERE, WAIT } from './move-table.ts';
import { type Phase, Phases } from './phases.ts';
import type { Puzzle } from './puzzle.ts';
import { Repeats } from './repeats.ts';
import type { Safety } from './safety.ts';

/** An index into `COMMANDS` for each tick: the way he means to go, whether or not the keys are reversed. */
export type Route = Uint8Array;

/**
 * How many ticks apart to try taking each pickup. Only 1 is sure to find a route if there is one. `at-once`
 * also forgets which pickups are gone when it compares states, so that any number of them costs little.
 */
export type PickupTiming = number | 'at-once';

/** In place of a command, for an arrival that only changes the phase. */
const NO_STEP = -1;

/**
 * Searches forward in time over safe stretches, not single ticks: whoever reaches a spot can wait there until an
 * enemy comes, so only the earliest arrival in each stretch matters.
 */
export class Sweep {
  /** By node: whether he got there. */
  readonly reached: Uint8Array;
  /** Until he meets one, the search is exact whatever its timing. */
  hasMetPickup = false;
  private readonly phases: Phases;
  private readonly repeats: Repeats;
  /** By phase. */
  private readonly covers: Cover[] = [];
  private readonly coversByName = new Map<string, Cover>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly safety: Safety,
    private readonly timing: PickupTiming,
    private readonly budget: Budget,
  ) {
    this.phases = new Phases(puzzle, budget);
    this.repeats = new Repeats(puzzle, budget);
    this.reached = new Uint8Array(puzzle.layout.nodeCount);
  }

  /** The earliest win, or null if there is none or the budget runs out. */
  run(): Route | null {
    const { arrivals, layout, startSpot } = this.puzzle;
    arrivals.restart(this.budget);
    this.puzzle.coverPool.restart();
    arrivals.add(startSpot, this.phases.first.id, 0, 0, NO_ARRIVAL, NO_STEP);
    while (!this.budget.isSpent) {
      const arrival = arrivals.takeEarliest();
      if (arrival === NO_ARRIVAL) break;
      const spot = arrivals.spot(arrival);
      const before = this.phases.all[arrivals.phase(arrival)] as Phase;
      const tick = arrivals.firstTick(arrival);
      const takesPickup = this.phases.hasPickupAt(before, spot);
      if (takesPickup) {
        this.hasMetPickup = true;
        this.tryLater(arrival);
        if (this.repeats.isRepeat(before, spot, tick)) continue;
      }

      const phase = this.phases.afterTouching(before, spot, tick);
      const node = nodeOf(spot, phase.hasKey);
      if (layout.isWin(node)) return this.routeTo(arrival);
      this.reached[node] = 1;
      this.goOn(arrival, phase, takesPickup ? tick : arrivals.lastTick(arrival));
    }
    return null;
  }

  /** Each tick of taking a pickup leads to a phase of its own. */
  private tryLater(arrival: number): void {
    const { timing } = this;
    if (timing === 'at-once') return;
    const { arrivals } = this.puzzle;
    const tick = (Math.floor(arrivals.firstTick(arrival) / timing) + 1) * timing;
    const lastTick = arrivals.lastTick(arrival);
    if (tick > lastTick) return;
    const [spot, phase] = [arrivals.spot(arrival), arrivals.phase(arrival)];
    arrivals.add(spot, phase, tick, lastTick, arrivals.parent(arrival), arrivals.command(arrival));
  }

  private goOn(arrival: number, phase: Phase, arrivedByTick: number): void {
    const { safety } = this;
    const { arrivals } = this.puzzle;
    const spot = arrivals.spot(arrival);
    const cover = this.coverOf(phase);
    if (arrivedByTick <= (cover[spot] as number)) return;

    const endTick = Math.min(phase.lastTick, this.puzzle.deadlineTick);
    const canWait = phase.targets[spot * COMMAND_COUNT + WAIT] === spot;
    const leaveByTick = canWait ? Math.min(safety.safeUntil(spot, arrivedByTick + 1, phase), endTick) : arrivedByTick;
    cover[spot] = leaveByTick;
    if (leaveByTick === phase.lastTick) {
      arrivals.add(spot, this.phases.afterEffect(phase).id, leaveByTick, leaveByTick, arrival, NO_STEP);
    }

    const lastStepTick = Math.min(leaveByTick + 1, endTick);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const target = phase.targets[spot * COMMAND_COUNT + command] as number;
      if (target === NOWHERE || target === spot || lastStepTick <= (cover[target] as number)) continue;
      // Until the tick of landing, a fall goes the same way whatever the command.
      if (command !== WAIT && target === phase.targets[spot * COMMAND_COUNT + WAIT]) continue;
      for (let tick = arrivals.firstTick(arrival) + 1; tick <= lastStepTick; tick++) {
        const firstTick = safety.safeFrom(target, tick, phase);
        if (firstTick > lastStepTick) break;
        tick = Math.min(safety.safeUntil(target, firstTick, phase), lastStepTick);
        if (tick > (cover[target] as number)) arrivals.add(target, phase.id, firstTick, tick, arrival, command);
      }
    }
  }

  private coverOf(phase: Phase): Cover {
    const known = this.covers[phase.id];
    if (known) return known;
    const name = this.timing === 'at-once' ? `${phase.hasKey} ${phase.effect}` : `${phase.id}`;
    const cover = this.coversByName.get(name) ?? this.puzzle.coverPool.take(this.budget);
    this.coversByName.set(name, cover);
    this.covers[phase.id] = cover;
    return cover;
  }

  private routeTo(win: number): Route {
    const { arrivals } = this.puzzle;
    let tick = arrivals.firstTick(win);
    const route = new Uint8Array(tick).fill(WAIT);
    for (let arrival = win; arrival !== NO_ARRIVAL; arrival = arrivals.parent(arrival)) {
      const spot = arrivals.spot(arrival);
      // He came as early as he could and waited, unless he was falling through.
      if (!this.puzzle.layout.moves.isFalling(spot)) tick = arrivals.firstTick(arrival);
      if (arrivals.command(arrival) !== NO_STEP) route[--tick] = arrivals.command(arrival);
    }
    return route;
  }
}
