import { COSTS } from '../budget.ts';
import type { Id } from '../id.ts';
import type { LevelModel } from '../level-model.ts';
import type { Arrangement, Configuration } from '../moves/arrangements.ts';
import { COMMAND_COUNT, FAST, type Pace, WAIT } from '../moves/commands.ts';
import { OFF_BOARD, POSITION_COUNT, type Position } from '../moves/positions.ts';
import type { Touch } from '../moves/touches.ts';
import { withRoom } from '../tables/growing.ts';
import { PairIndex } from '../tables/pair-index.ts';
import { type Filter, FORBIDDEN } from './filters.ts';

/** A position in an arrangement, together with the filter's memory. */
export type State = Id<'state'>;
/** The successor of a tick that leaves the board, or that the filter forbids. */
export const NO_STATE = -1 as State;

const POSITION_BITS = Math.ceil(Math.log2(POSITION_COUNT));
/** Added to a successor before it is stored, so that 0 can mean "not worked out yet". */
const STORED_OFFSET = 2;

/** Numbers the states as a search comes to them, and keeps the successor of each for every command. */
export class States {
  private filter: Filter | undefined;
  private readonly index = new PairIndex<State, Arrangement, number>();
  /** By pace, and then at `state * COMMAND_COUNT + command`. */
  private readonly successors: Int32Array[] = Array.from({ length: FAST + 1 }, () => new Int32Array(0));

  constructor(private readonly model: LevelModel) {}

  get count(): number {
    return this.index.count;
  }

  /** The state in which a search starts. */
  startingAt({ arrangement, position }: Configuration): State {
    return this.index.add(arrangement, position);
  }

  configurationOf(state: State): Configuration {
    return { arrangement: this.index.first(state), position: this.positionOf(state) };
  }

  positionOf(state: State): Position {
    return (this.index.second(state) & ((1 << POSITION_BITS) - 1)) as Position;
  }

  memoryOf(state: State): number {
    return this.index.second(state) >> POSITION_BITS;
  }

  touchAt(state: State): Touch {
    return this.model.touchAt(this.index.first(state), this.positionOf(state));
  }

  /** The state one tick later, or `NO_STATE`. */
  successor(state: State, command: number, pace: Pace): State {
    const at = state * COMMAND_COUNT + command;
    const successors = this.successors[pace] as Int32Array;
    if (at < successors.length && successors[at] !== 0) return ((successors[at] as number) - STORED_OFFSET) as State;
    this.findSuccessors(state, pace);
    return this.successor(state, command, pace);
  }

  /** He cannot wait while he falls or rides, or where the filter makes him go on. */
  canWait(state: State, pace: Pace): boolean {
    return this.successor(state, WAIT, pace) === state;
  }

  /** Forgets every state, and applies this filter from now on. */
  reset(filter: Filter | undefined): void {
    for (const successors of this.successors) successors.fill(0, 0, this.count * COMMAND_COUNT);
    this.index.clear();
    this.filter = filter;
  }

  private findSuccessors(state: State, pace: Pace): void {
    const { moves, meter } = this.model;
    const from = this.configurationOf(state);
    const { arrangement, position } = from;
    const memory = this.memoryOf(state);
    const successors = withRoom(this.successors[pace] as Int32Array, (state + 1) * COMMAND_COUNT);
    this.successors[pace] = successors;
    const ticks = moves.ticksFrom(arrangement, position, pace);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const end = moves.finish(ticks, arrangement, position, command, pace);
      const effects = moves.last;
      const nextMemory =
        end === OFF_BOARD ? FORBIDDEN : (this.filter?.next(memory, { from, command, pace, end, effects }) ?? 0);
      const isSame = end === position && effects.arrangement === arrangement && nextMemory === memory;
      let successor = isSame ? state : NO_STATE;
      if (!isSame && nextMemory !== FORBIDDEN) {
        successor = this.index.add(effects.arrangement, end | (nextMemory << POSITION_BITS));
      }
      successors[state * COMMAND_COUNT + command] = successor + STORED_OFFSET;
    }
    meter.charge(COSTS.searchState);
  }
}
