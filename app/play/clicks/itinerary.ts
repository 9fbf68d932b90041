import { indexOfCell } from '../../game/changes.ts';
import { isSameCell } from '../../game/level.ts';
import type { Configuration } from '../../solver/moves/arrangements.ts';
import type { Pace } from '../../solver/moves/commands.ts';
import { nearestCell, offsetPxOf, type Position } from '../../solver/moves/positions.ts';
import { type Filter, FORBIDDEN, WITHOUT_LEANING } from '../../solver/search/filters.ts';
import type { Checkpoint, Step } from './cell-graph.ts';
import { type Order, ticksOf } from './orders.ts';

/** The number of values that the memory of `WITHOUT_LEANING` can have. */
const LEANING_MEMORIES = 3;

export interface Manner {
  /** Whether he keeps to the shortest way, and so can avoid enemies only by his timing. */
  readonly keepsToWay: boolean;
  /** Whether he stops and turns only in cells, as a person would. */
  readonly keepsToCells: boolean;
  /** Whether the way to safety, once he has arrived, may itself be a move: a change, or a drop that he cannot climb back from. */
  readonly mayEscapeByMove: boolean;
}

/**
 * An order as checkpoints that he must pass in turn, and a cell in which he must then stand. His progress is the number of
 * those that lie behind him. The only changes allowed are the ones that the checkpoints name.
 */
export class Itinerary {
  /** How long it would take if no enemy were in the way. */
  readonly ticks: number;
  private readonly checkpoints: readonly Checkpoint[];
  private readonly cellsOnWay: ReadonlySet<number>;
  /** An order that wins has none, since he may have to fall past the door's cell before the robot is beside him. */
  private readonly destination: Checkpoint | undefined;

  /** `underWay` is the step that he is already in. */
  constructor(
    underWay: Step,
    readonly order: Order,
  ) {
    const { arrangement, position } = order.end;
    this.destination = order.steps.at(-1)?.isWin
      ? undefined
      : { arrangement, cell: nearestCell(position), changes: [] };
    const way = [underWay, ...order.way];
    this.ticks = ticksOf(way);
    this.cellsOnWay = new Set(way.flatMap(({ checkpoints }) => checkpoints.map(({ cell }) => indexOfCell(cell))));
    this.checkpoints = [
      ...underWay.checkpoints.filter(({ changes }) => changes.length > 0),
      ...order.steps.flatMap(({ checkpoints }) =>
        checkpoints.filter(({ changes }, index) => changes.length > 0 || index < 2),
      ),
    ];
  }

  hasPassedAll(progress: number): boolean {
    return progress >= this.checkpoints.length;
  }

  hasArrived(progress: number): boolean {
    return progress > this.checkpoints.length;
  }

  /** His progress once he is here. */
  advance(before: number, at: Configuration, pace: Pace): number {
    const { checkpoints, destination } = this;
    let progress = before;
    while (progress < checkpoints.length && isAt(checkpoints[progress] as Checkpoint, at)) progress++;
    const arrives =
      progress === checkpoints.length && destination && isInCell(at.position, pace) && isAt(destination, at);
    return arrives ? progress + 1 : progress;
  }

  /** The filter goes on past his arrival, so that a search can make sure that he is not trapped there. */
  filter({ keepsToWay, keepsToCells, mayEscapeByMove }: Manner): Filter {
    return {
      next: (memory, tick) => {
        const { from, pace, end, effects } = tick;
        const before = this.advance(progressIn(memory), from, pace);
        const progress = this.advance(before, { arrangement: effects.arrangement, position: end }, pace);
        const isChange = effects.ownChanges.length > 0;
        const isEscaping = this.hasArrived(before);
        if (isChange && progress === before && !(isEscaping && mayEscapeByMove)) return FORBIDDEN;
        if (keepsToWay && !isEscaping && !this.cellsOnWay.has(indexOfCell(nearestCell(end)))) return FORBIDDEN;
        // He may turn round straight after a change, since that is how he steps back from a push.
        if (!keepsToCells || isEscaping || isChange) return progress * LEANING_MEMORIES;
        if (end === from.position && !isInCell(end, pace)) return FORBIDDEN;
        const leaning = WITHOUT_LEANING.next(memory % LEANING_MEMORIES, tick);
        return leaning === FORBIDDEN ? FORBIDDEN : progress * LEANING_MEMORIES + leaning;
      },
    };
  }
}

export function progressIn(memory: number): number {
  return Math.floor(memory / LEANING_MEMORIES);
}

function isAt(checkpoint: Checkpoint, { arrangement, position }: Configuration): boolean {
  return checkpoint.arrangement === arrangement && isSameCell(checkpoint.cell, nearestCell(position));
}

/** A fast pace, or the odd pixel that it leaves, keeps him from stopping exactly in a cell. Then the nearest stop will do. */
function isInCell(position: Position, pace: Pace): boolean {
  return 2 * offsetPxOf(position) <= pace;
}
