import { withRoom } from '../tables/growing.ts';
import { ABSENT } from '../tables/pair-index.ts';
import type { Arrangement } from './arrangements.ts';
import { COMMAND_COUNT, type Pace } from './commands.ts';
import { type MoveCache, UNCACHED } from './move-cache.ts';
import { OFF_BOARD, offsetPxOf, POSITION_COUNT, type Position, positionAlong } from './positions.ts';
import { TerrainMemo } from './terrain-memo.ts';
import { NO_TOUCH, type Touches } from './touches.ts';

export type MacroMoveVisitor = (
  arrangement: Arrangement,
  position: Position,
  ticks: number,
  changeCount: number,
  events: number,
) => void;

/** A move's fields. With a command, the position is where its last, uncached tick starts; otherwise where it ends. */
const [POSITION, TICKS, COMMAND] = [0, 1, 2];
const FIELD_COUNT = 3;
const NO_COMMAND = -1;

/**
 * Runs of ticks from a position to the junctions next to it, at one pace. Nothing can happen between junctions, so
 * searching from junction to junction loses nothing and visits a tenth of the positions.
 */
export class MacroMoves {
  private readonly memo: TerrainMemo;
  /** List after list: the index at which the list ends, and then its moves. */
  private lists: Int32Array = new Int32Array(4096);
  private size = 0;
  /** By position: one more than the index of the last list whose search came there. */
  private readonly seenBy = new Int32Array(POSITION_COUNT);

  constructor(
    private readonly moves: MoveCache,
    private readonly touches: Touches,
    readonly pace: Pace,
  ) {
    this.memo = new TerrainMemo(moves.terrain);
  }

  /**
   * A junction is a position in a cell, or one at which he begins or stops touching something. If he is an odd pixel off,
   * no tick ends exactly in a cell, so the positions just beside a cell count as in it.
   */
  isJunction(position: Position): boolean {
    const { touches, pace } = this;
    if (offsetPxOf(position) < pace) return true;
    const touch = touches.at(position);
    if (touch === NO_TOUCH) return false;
    return touches.at(positionAlong(position, -pace)) !== touch || touches.at(positionAlong(position, pace)) !== touch;
  }

  /** A move also ends after any tick that could not be cached, since that tick may have changed the arrangement. */
  forEach(arrangement: Arrangement, from: Position, visit: MacroMoveVisitor): void {
    const { moves } = this;
    moves.load(arrangement);
    const known = this.memo.find(from);
    const list = known === ABSENT ? this.search(arrangement, from) : known;

    for (let at = list + 1; at < (this.lists[list] as number); at += FIELD_COUNT) {
      const position = this.lists[at + POSITION] as Position;
      const ticks = this.lists[at + TICKS] as number;
      const command = this.lists[at + COMMAND] as number;
      if (command === NO_COMMAND) {
        visit(arrangement, position, ticks, 0, 0);
      } else {
        const end = moves.replay(arrangement, position, command, this.pace);
        const { last } = moves;
        if (end !== OFF_BOARD) visit(last.arrangement, end, ticks, last.changeCount, last.events);
      }
    }
  }

  /** Breadth-first, a tick at a time. Returns the index of the new list. */
  private search(arrangement: Arrangement, from: Position): number {
    const { moves, seenBy } = this;
    const list = this.size++;
    const reads: number[] = [];
    moves.terrain.reads = reads;
    seenBy[from] = list + 1;
    for (let [frontier, ticks] = [[from], 1]; frontier.length > 0; ticks++) {
      const next: Position[] = [];
      for (const position of frontier) {
        const cached = moves.ticksFrom(arrangement, position, this.pace);
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const end = moves.endOf(cached, command);
          if (end === UNCACHED) this.append(position, ticks, command);
          if (end === UNCACHED || end === OFF_BOARD || seenBy[end] === list + 1) continue;
          seenBy[end] = list + 1;
          if (this.isJunction(end)) this.append(end, ticks, NO_COMMAND);
          else next.push(end);
        }
      }
      frontier = next;
    }
    moves.terrain.reads = undefined;
    this.lists = withRoom(this.lists, this.size);
    this.lists[list] = this.size;
    this.memo.add(from, reads, list);
    return list;
  }

  private append(position: Position, ticks: number, command: number): void {
    this.lists = withRoom(this.lists, this.size + FIELD_COUNT);
    this.lists[this.size + POSITION] = position;
    this.lists[this.size + TICKS] = ticks;
    this.lists[this.size + COMMAND] = command;
    this.size += FIELD_COUNT;
  }
}
