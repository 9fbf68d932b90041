import { COSTS, type Meter } from '../budget.ts';
import type { Id } from '../id.ts';
import { BucketQueue, EMPTY } from '../tables/bucket-queue.ts';
import { PagedArray } from '../tables/paged-array.ts';
import type { State } from './states.ts';

/** A node of the A* search. It says that Ricky can arrive in a state at any tick from its first to its last. */
export type SearchNode = Id<'search-node'>;
export const NO_NODE = EMPTY as SearchNode;
/** The command of a node that takes no tick, and only changes the phase. */
export const NO_COMMAND = 7;

const [STATE, PHASE_AND_COMMAND, FIRST_TICK, LAST_TICK, PARENT] = [0, 1, 2, 3, 4];
const FIELD_COUNT = 5;
const COMMAND_BITS = 3;

/** The search's nodes, and the queue of those that wait to be expanded. There can be millions, so they are not objects. */
export class OpenList {
  private readonly fields = new PagedArray();
  private readonly queue = new BucketQueue<SearchNode>();
  private count = 0;

  constructor(private readonly meter: Meter) {}

  clear(): void {
    this.queue.clear();
    this.count = 0;
  }

  add(
    priority: number,
    state: State,
    phaseId: number,
    firstTick: number,
    lastTick: number,
    parent: SearchNode,
    command: number,
  ): void {
    const offset = this.count * FIELD_COUNT;
    const { fields } = this;
    fields.set(offset + STATE, state);
    fields.set(offset + PHASE_AND_COMMAND, (phaseId << COMMAND_BITS) | command);
    fields.set(offset + FIRST_TICK, firstTick);
    fields.set(offset + LAST_TICK, lastTick);
    fields.set(offset + PARENT, parent);
    this.queue.add(this.count++ as SearchNode, priority);
    this.meter.charge(COSTS.searchNode);
  }

  /** The node with the lowest priority, or `NO_NODE`. */
  take(): SearchNode {
    return this.queue.take();
  }

  state(node: SearchNode): State {
    return this.field(node, STATE) as State;
  }

  /** The phase before he touches whatever lies where he arrives. */
  phaseId(node: SearchNode): number {
    return this.field(node, PHASE_AND_COMMAND) >> COMMAND_BITS;
  }

  command(node: SearchNode): number {
    return this.field(node, PHASE_AND_COMMAND) & NO_COMMAND;
  }

  firstTick(node: SearchNode): number {
    return this.field(node, FIRST_TICK);
  }

  lastTick(node: SearchNode): number {
    return this.field(node, LAST_TICK);
  }

  parent(node: SearchNode): SearchNode {
    return this.field(node, PARENT) as SearchNode;
  }

  private field(node: SearchNode, field: number): number {
    return this.fields.get(node * FIELD_COUNT + field);
  }
}
