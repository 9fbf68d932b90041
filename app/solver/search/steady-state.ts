import type { Timetable } from '../enemies/timetable.ts';
import type { SearchProblem } from '../solver.ts';
import { ABSENT, PairIndex } from '../tables/pair-index.ts';
import type { Phase } from './phases.ts';
import type { State } from './states.ts';

/**
 * Extends "no win by the deadline" to "no win ever", where the enemies repeat. Suppose that he could have been one cycle
 * earlier wherever he can be at the deadline. Then any later win could be played a cycle earlier, and again, until it
 * ended before the deadline. The search has found no such win, so there is none at all. (Pickups that `PickupRepeats`
 * skips do not spoil this, since each repeats one that was tried a cycle earlier.)
 */
export class SteadyState {
  private readonly deadlineTick: number;
  private readonly earlierTick: number;
  private readonly settledTick: number;
  private readonly occupiedEarlier = new PairIndex<number, State, number>();
  private readonly occupiedAtDeadline: [State, Phase][] = [];

  constructor({ deadlineTick, hero }: SearchProblem, { cycleTicks, settledTick }: Timetable) {
    this.deadlineTick = deadlineTick;
    this.earlierTick = deadlineTick - cycleTicks;
    this.settledTick = Math.max(settledTick, hero.safeTicksLeft) + 1;
  }

  get isReached(): boolean {
    return this.occupiedAtDeadline.every(
      ([state, { id, effect, lagTicks }]) =>
        // An effect runs out at a fixed tick, and the enemies repeat only once they have settled.
        effect === null &&
        this.earlierTick - lagTicks >= this.settledTick &&
        this.occupiedEarlier.find(state, id) !== ABSENT,
    );
  }

  note(state: State, phase: Phase, firstTick: number, lastTick: number): void {
    if (firstTick <= this.earlierTick && this.earlierTick <= lastTick) this.occupiedEarlier.add(state, phase.id);
    if (lastTick >= this.deadlineTick) this.occupiedAtDeadline.push([state, phase]);
  }
}
