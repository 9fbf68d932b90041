import type { BodyMove } from '../game/bodies.ts';
import { indexOfCell } from '../game/changes.ts';
import type { Cell } from '../game/level.ts';
import type { TimedMove } from './track.ts';

/** For one cell. A push and a lone step go at Ricky's own pace, so that he seems to push and the robot to keep up. */
const TICKS = { push: 10, ride: 10, walk: 10, run: 6, climb: 13 };
/** For the first cells of a fall. Every later one takes as long as the last of these. */
const FALL_TICKS = [4.5, 3.25, 2.75, 2.5];

/** Gives each move a time. Moves that have nothing to do with each other overlap, and the others keep the rules' order. */
export class Timetable {
  /** For each cell, the latest move that leaves it, enters it or rests on it. */
  private readonly lastMoves = new Map<number, TimedMove>();
  /** For each cell, when it last opens or shuts, or what is in it is smashed. */
  private readonly changedAt = new Map<number, number>();

  /** `before` is the body's last move, if that is not over yet. A robot that has further to go runs. */
  book(move: Omit<BodyMove, 'body'>, now: number, before: TimedMove | undefined, hasFurtherToGo: boolean): TimedMove {
    const { from, to, how } = move;
    const cells = cellsUsedBy(move);
    let startsAt = Math.max(now, before?.endsAt ?? now);
    for (const index of cells) {
      const other = this.lastMoves.get(index);
      // A stack falls as one, and a row of crates rides as one.
      const isFollowing = other?.how === how && how !== 'push' && indexOfCell(other.from) === indexOfCell(to);
      const isAhead = other !== undefined && other !== before;
      startsAt = Math.max(startsAt, this.changedAt.get(index) ?? now);
      if (isAhead) startsAt = Math.max(startsAt, isFollowing ? other.startsAt : other.endsAt);
    }

    const fallenCells = how === 'fall' ? 1 + (before?.endsAt === startsAt ? before.fallenCells : 0) : 0;
    const isRunning = how === 'walk' && (hasFurtherToGo || startsAt > now + 1);
    const fallTicks = FALL_TICKS[Math.min(fallenCells, FALL_TICKS.length) - 1];
    const ticks = how === 'fall' ? (fallTicks as number) : TICKS[isRunning ? 'run' : how];
    const timed = { from, to, how, startsAt, endsAt: startsAt + ticks, fallenCells };
    for (const index of cells) this.lastMoves.set(index, timed);
    return timed;
  }

  /** When these cells can change, which is once nothing is passing through or over them. */
  bookChange(cells: readonly Cell[], earliest: number): number {
    const indices = cells.map(indexOfCell);
    const at = Math.max(earliest, ...indices.map((index) => this.lastMoves.get(index)?.endsAt ?? earliest));
    for (const index of indices) this.changedAt.set(index, at);
    return at;
  }
}

function cellsUsedBy({ from, to, how }: Omit<BodyMove, 'body'>): number[] {
  const below = ({ column, row }: Cell): Cell => ({ column, row: row + 1 });
  const above = { column: from.column, row: from.row - 1 };
  const others = how === 'fall' ? [] : [below(from), below(to), ...(how === 'climb' ? [above] : [])];
  return [from, to, ...others].map(indexOfCell);
}
