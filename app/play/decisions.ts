// Splits play into decisions, which are what undo takes back. It knows no mechanism: a decision is any move from one cell to
// the next in which something changes, he takes something, or he is carried to where he cannot walk back from.

import { indexOfCell } from '../game/changes.ts';
import type { GameController, GameSnapshot } from '../game/control/game-controller.ts';
import { type GameEvent, isChange, isCountedChange } from '../game/events.ts';
import type { Cell, Level } from '../game/level.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import { LevelModel } from '../solver/level-model.ts';
import { canWalkTo } from '../solver/walks.ts';
import { cellOf, footingOf, passageIn } from './retrace.ts';

/** Any moment can be set up by playing at most this many ticks from a keyframe. */
const KEYFRAME_TICKS = TICKS_PER_SECOND;

const TAKINGS: readonly GameEvent['type'][] = ['key-taken', 'gem-taken', 'pickup-taken'];

/** A moment that play can go back to, or forward to again. */
export interface Bookmark {
  readonly snapshot: GameSnapshot;
  readonly trace: Trace;
}

/** What is known of the play that led to a moment. It is immutable, and links to earlier moments that do the same. */
export interface Trace {
  /** The moment just before his last decision. */
  readonly undoTo?: Bookmark;
  readonly keyframe?: Bookmark;
  /** In this life, as a level's `changes` counts them. */
  readonly changeCount: number;
  /** Whether he is between cells, carried or dead. The start counts as being in a cell, even in the air. */
  readonly isOnTheWay?: boolean;
  /** The last moment in a cell, while he is on a move from it that is not yet a decision. */
  readonly origin?: Bookmark;
  /** The last moment in a cell before he came onto the kind of floor that he is on. */
  readonly approach?: Bookmark;
  /** Whether he has fallen, ridden or gone through a portal since he was last in control. */
  readonly isInPassage?: boolean;
}

/** Follows one level tick by tick. */
export class Tracer {
  private model: LevelModel | undefined;
  private readonly waysBack = new Map<string, boolean>();

  constructor(private readonly level: Level) {}

  /** The first moment of an attempt. */
  static start(snapshot: GameSnapshot): Bookmark {
    return { snapshot, trace: { changeCount: 0 } };
  }

  /** The moment after `before`, given the game as the next tick has left it and that tick's events. */
  next(before: Bookmark, game: GameController, events: readonly GameEvent[]): Bookmark {
    let { undoTo, approach, changeCount } = before.trace;
    let origin = before.trace.isOnTheWay ? before.trace.origin : before;
    const keyframe = before.snapshot.ticks % KEYFRAME_TICKS === 0 ? before : before.trace.keyframe;
    const footing = footingOf(game);

    const hasPassed = before.trace.isInPassage || passageIn(game, events) !== undefined;
    const isOneWay = (from: Bookmark): boolean => hasPassed && footing !== 'none' && !this.canReturn(game, from);
    if (origin && (events.some(isLasting) || isOneWay(origin))) {
      // A floor that goes when he leaves it, such as a bridge, was decided on when he stepped onto it.
      const floorIndex = indexOfCell(below(cellOf(origin.snapshot)));
      const isFloorChanged = events.some((event) => isChange(event) && indexOfCell(event.cell) === floorIndex);
      undoTo = (isFloorChanged && approach) || origin;
      [origin, approach] = [undefined, undefined];
    }
    if (events.some(({ type }) => type === 'respawned')) changeCount = 0;
    changeCount += events.filter(isCountedChange).length;

    const snapshot = game.snapshot();
    const isInPassage = hasPassed && footing === 'none';
    if (footing !== 'in-cell') {
      return { snapshot, trace: { undoTo, keyframe, changeCount, approach, origin, isInPassage, isOnTheWay: true } };
    }
    if (origin && this.floorUnder(origin.snapshot) !== this.floorUnder(snapshot)) approach = origin;
    return { snapshot, trace: { undoTo, keyframe, changeCount, approach } };
  }

  private floorUnder(snapshot: GameSnapshot): string | undefined {
    const { column, row } = below(cellOf(snapshot));
    return this.level.grid[row]?.[column];
  }

  private canReturn({ stage }: GameController, { snapshot }: Bookmark): boolean {
    this.model ??= new LevelModel(this.level);
    const [here, cell] = [this.model.configurationOf(stage), cellOf(snapshot)];
    const key = `${here.arrangement} ${here.position} ${indexOfCell(cell)}`;
    const canReturn = this.waysBack.get(key) ?? canWalkTo(this.model, here, cell);
    this.waysBack.set(key, canReturn);
    return canReturn;
  }
}

function isLasting(event: GameEvent): boolean {
  return isChange(event) || TAKINGS.includes(event.type);
}

function below({ column, row }: Cell): Cell {
  return { column, row: row + 1 };
}
