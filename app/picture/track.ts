import type { BodyMove } from '../game/bodies.ts';
import type { Point } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import { cornerOf } from './sprite.ts';

/** A body's move to a neighbouring cell, and when it is shown. */
export interface TimedMove extends Omit<BodyMove, 'body'> {
  readonly startsAt: number;
  readonly endsAt: number;
  /** How many cells it has fallen on end, this move included. */
  readonly fallenCells: number;
}

/** Where a body is shown, and the move that it is in the middle of. */
export interface Placement extends Point {
  readonly move?: TimedMove;
  /** How far through that move it is, from 0 to 1. */
  readonly progress: number;
}

/** It rises before it goes across, so that it clears the corner of the step. The parts are of the whole hop. */
const HOP = { crossesFrom: 0.35, peaksAt: 0.6, extraPx: 3 };

/** One crate or the robot, with the moves that it has yet to be seen making. */
export class Track {
  readonly moves: TimedMove[] = [];
  /** From this time on it is not shown. */
  goneAt = Number.POSITIVE_INFINITY;

  constructor(private cell: Cell) {}

  /** Drops the moves that are over, and gives them. */
  finish(now: number): TimedMove[] {
    const unfinished = this.moves.findIndex(({ endsAt }) => endsAt > now);
    const finished = this.moves.splice(0, unfinished < 0 ? this.moves.length : unfinished);
    this.cell = finished.at(-1)?.to ?? this.cell;
    return finished;
  }

  placementAt(now: number): Placement | undefined {
    if (now >= this.goneAt) return undefined;
    const move = this.moves.find(({ endsAt }) => endsAt > now);
    if (!move) return { ...cornerOf(this.moves.at(-1)?.to ?? this.cell), progress: 0 };
    const { from, to, how, startsAt, endsAt } = move;
    const { x, y } = cornerOf(from);
    if (now < startsAt) return { x, y, progress: 0 };

    const progress = (now - startsAt) / (endsAt - startsAt);
    const [acrossPx, upOrDownPx] = how === 'climb' ? hopAt(progress) : [progress * CELL_PX, progress * CELL_PX];
    return {
      x: x + (to.column - from.column) * Math.round(acrossPx),
      y: y + (to.row - from.row) * Math.round(upOrDownPx),
      move,
      progress,
    };
  }
}

function hopAt(progress: number): [acrossPx: number, upPx: number] {
  const { crossesFrom, peaksAt, extraPx } = HOP;
  const upPx =
    progress < peaksAt
      ? (CELL_PX + extraPx) * (1 - (1 - progress / peaksAt) ** 2)
      : CELL_PX + extraPx * (1 - ((progress - peaksAt) / (1 - peaksAt)) ** 2);
  return [(CELL_PX * Math.max(progress - crossesFrom, 0)) / (1 - crossesFrom), upPx];
}
