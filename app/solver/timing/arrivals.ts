import type { Meter } from '../limits.ts';
import { BucketQueue, EMPTY } from '../tables/bucket-queue.ts';
import { withRoom } from '../tables/growing.ts';

export const NO_ARRIVAL = EMPTY;
/** In the stead of a command, for an arrival that only changes the phase. */
export const NO_STEP = 7;

const [SPOT, PHASE_AND_COMMAND, FIRST_TICK, LAST_TICK, PARENT] = [0, 1, 2, 3, 4];
const FIELD_COUNT = 5;
const COMMAND_BITS = 3;

/**
 * The states of a search. An arrival says that Ricky can step onto a spot at any tick of a stretch. They are numbers into
 * a typed array, since there can be millions.
 */
export class Arrivals {
  private fields: Int32Array = new Int32Array(2048 * FIELD_COUNT);
  private readonly queue = new BucketQueue();
  private count = 0;

  constructor(private readonly meter: Meter) {}

  clear(): void {
    this.queue.clear();
    this.count = 0;
  }

  add(
    priority: number,
    spot: number,
    phase: number,
    firstTick: number,
    lastTick: number,
    parent: number,
    command: number,
  ): void {
    const offset = this.count * FIELD_COUNT;
    const fields = withRoom(this.fields, offset + FIELD_COUNT);
    fields[offset + SPOT] = spot;
    fields[offset + PHASE_AND_COMMAND] = (phase << COMMAND_BITS) | command;
    fields[offset + FIRST_TICK] = firstTick;
    fields[offset + LAST_TICK] = lastTick;
    fields[offset + PARENT] = parent;
    this.fields = fields;
    this.queue.add(this.count++, priority);
    this.meter.states++;
  }

  /** The one with the lowest priority. */
  take(): number {
    return this.queue.take();
  }

  spot(arrival: number): number {
    return this.field(arrival, SPOT);
  }

  /** The phase in which he made the step. */
  phase(arrival: number): number {
    return this.field(arrival, PHASE_AND_COMMAND) >> COMMAND_BITS;
  }

  command(arrival: number): number {
    return this.field(arrival, PHASE_AND_COMMAND) & NO_STEP;
  }

  firstTick(arrival: number): number {
    return this.field(arrival, FIRST_TICK);
  }

  lastTick(arrival: number): number {
    return this.field(arrival, LAST_TICK);
  }

  parent(arrival: number): number {
    return this.field(arrival, PARENT);
  }

  private field(arrival: number, field: number): number {
    return this.fields[arrival * FIELD_COUNT + field] as number;
  }
}
