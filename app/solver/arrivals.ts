import { type Budget, HORIZON_TICKS } from './limits.ts';

export const NO_ARRIVAL = -1;

const [SPOT, PHASE, FIRST_TICK, LAST_TICK, COMMAND] = [0, 1, 2, 3, 4];
const FIELD_COUNT = 5;
const FIRST_CAPACITY = 4096;

/**
 * The states of a search, handed out earliest first. An arrival says that Ricky can step onto a spot at any
 * tick of a stretch. They are numbers into typed arrays, since there can be millions.
 */
export class Arrivals {
  private fields = new Int16Array(FIRST_CAPACITY * FIELD_COUNT);
  private parents = new Int32Array(FIRST_CAPACITY);
  /** Links the arrivals that begin at one tick. */
  private nextInLine = new Int32Array(FIRST_CAPACITY);
  private readonly firstInLine = new Int32Array(HORIZON_TICKS + 1);
  private count = 0;
  private tick = 0;
  private budget: Budget | undefined;

  /** Starts a search, keeping the memory of the one before. */
  restart(budget: Budget): void {
    this.budget = budget;
    this.firstInLine.fill(NO_ARRIVAL);
    this.count = 0;
    this.tick = 0;
  }

  add(spot: number, phase: number, firstTick: number, lastTick: number, parent: number, command: number): void {
    if (this.count === this.parents.length) this.grow();
    if (this.budget) this.budget.statesLeft--;
    const arrival = this.count++;
    const offset = arrival * FIELD_COUNT;
    this.fields[offset + SPOT] = spot;
    this.fields[offset + PHASE] = phase;
    this.fields[offset + FIRST_TICK] = firstTick;
    this.fields[offset + LAST_TICK] = lastTick;
    this.fields[offset + COMMAND] = command;
    this.parents[arrival] = parent;
    this.nextInLine[arrival] = this.firstInLine[firstTick] as number;
    this.firstInLine[firstTick] = arrival;
  }

  takeEarliest(): number {
    for (; this.tick <= HORIZON_TICKS; this.tick++) {
      const arrival = this.firstInLine[this.tick] as number;
      if (arrival === NO_ARRIVAL) continue;
      this.firstInLine[this.tick] = this.nextInLine[arrival] as number;
      return arrival;
    }
    return NO_ARRIVAL;
  }

  spot(arrival: number): number {
    return this.fields[arrival * FIELD_COUNT + SPOT] as number;
  }

  /** The phase in which he made the step. */
  phase(arrival: number): number {
    return this.fields[arrival * FIELD_COUNT + PHASE] as number;
  }

  firstTick(arrival: number): number {
    return this.fields[arrival * FIELD_COUNT + FIRST_TICK] as number;
  }

  lastTick(arrival: number): number {
    return this.fields[arrival * FIELD_COUNT + LAST_TICK] as number;
  }

  command(arrival: number): number {
    return this.fields[arrival * FIELD_COUNT + COMMAND] as number;
  }

  parent(arrival: number): number {
    return this.parents[arrival] as number;
  }

  private grow(): void {
    const { fields, parents, nextInLine } = this;
    // Growing fourfold leaves little garbage, and pages that are never written cost nothing.
    const capacity = parents.length * 4;
    this.fields = new Int16Array(capacity * FIELD_COUNT);
    this.parents = new Int32Array(capacity);
    this.nextInLine = new Int32Array(capacity);
    this.fields.set(fields);
    this.parents.set(parents);
    this.nextInLine.set(nextInLine);
  }
}
