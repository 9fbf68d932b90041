import { robotIn } from '../../game/bodies.ts';
import { type Direction, OPPOSITE } from '../../game/command.ts';
import type { ChangeEvent } from '../../game/events.ts';
import { STEPS } from '../../game/geometry.ts';
import { type Cell, isSameCell } from '../../game/level.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { Stage } from '../../game/stage.ts';
import { FRAGILE } from '../../game/traits.ts';
import type { Timetable } from '../../solver/enemies/timetable.ts';
import { endsLevel, type RemainingItems } from '../../solver/graph/goal.ts';
import type { LevelModel } from '../../solver/level-model.ts';
import type { Arrangement, Configuration } from '../../solver/moves/arrangements.ts';
import { followMove } from '../../solver/moves/cell-moves.ts';
import { COMMANDS, NORMAL } from '../../solver/moves/commands.ts';
import type { TickEffects } from '../../solver/moves/move-cache.ts';
import { nearestCell, offsetPxOf, POSITION_COUNT, type Position, positionAt } from '../../solver/moves/positions.ts';
import { type Arrival, walksFrom } from '../../solver/walks.ts';

const WAYS = Object.keys(STEPS) as Direction[];

/** A cell that he is in during a step, and how the level stands by then. */
export interface Checkpoint {
  readonly cell: Cell;
  readonly arrangement: Arrangement;
  /** What he himself changes as he comes there. */
  readonly changes: readonly ChangeEvent[];
}

/** One key for one cell, and all that follows until he comes to rest. */
export interface Step {
  readonly from: Configuration;
  readonly way: Direction | 'none';
  /** The cell that he makes for: that of the crate, the lever, the portal or the top of the drop. */
  readonly toward: Cell;
  /** In order, starting with the cell that he leaves. */
  readonly checkpoints: readonly Checkpoint[];
  /** Exactly in a cell. If the step wins, that is the door's. */
  readonly end: Configuration;
  readonly ticks: number;
  readonly changes: readonly ChangeEvent[];
  readonly isWin: boolean;
  /** A bridge is any floor that goes once he has left it. */
  readonly isFromBridge: boolean;
  readonly isToBridge: boolean;
}

/** The shortest way to a cell. */
export interface Walk extends Arrival {
  readonly steps: readonly Step[];
}

/** The steps that Ricky survives if no enemy moves. It works them out only as they are asked for. */
export class CellGraph {
  private readonly stepsByKey = new Map<number, Step[]>();

  constructor(
    private readonly model: LevelModel,
    /** What he has yet to fetch before the doors open. */
    private readonly remaining: RemainingItems,
    /** The enemies that never move, and can hurt him now. */
    private readonly obstacles: Timetable,
  ) {}

  /** A push is listed twice: first with its follow-through, and then with a step back instead. */
  stepsFrom(from: Configuration): readonly Step[] {
    const steps =
      this.stepsByKey.get(keyOf(from)) ??
      WAYS.flatMap((way) => [this.follow(from, way), this.follow(from, way, true)])
        .filter((step) => step !== undefined)
        .filter(({ ticks }) => ticks > 0);
    this.stepsByKey.set(keyOf(from), steps);
    return steps;
  }

  /**
   * The cells that he can walk to, and from which he could walk back, the nearest first. Each is given as he would find it
   * after the shortest way there. If he stands at a lever, the cells on both sides count, though to come back would throw it.
   */
  areaAround(start: Configuration): Walk[] {
    const ahead = this.arrivalsFrom(start, () => true);
    const origins = new Map<Position, Position[]>();
    const link = (from: Position, to: Position): void => void origins.set(to, [...(origins.get(to) ?? []), from]);
    for (const step of ahead.flatMap((arrival) => this.walkingStepsFrom(arrival))) {
      link(step.from.position, step.end.position);
      if (this.countsAsTwoWay(step, start)) link(step.end.position, step.from.position);
    }
    const behind = new Set([start.position]);
    for (const position of behind) for (const origin of origins.get(position) ?? []) behind.add(origin);
    return this.arrivalsFrom(start, ({ end }) => behind.has(end.position));
  }

  /** Whether the step is no move in itself. Under the third rules a walk may still move the robot or press a plate. */
  isWalk({ from, end, changes, isWin }: Step): boolean {
    return changes.length === 0 && !isWin && (answersWalks(this.model.stage) || end.arrangement === from.arrangement);
  }

  robotIn({ arrangement }: Configuration): Cell | undefined {
    return robotIn(this.model.moves.arrangements.changesOf(arrangement));
  }

  /** How he comes to rest in a cell, from anywhere. Between two cells he takes the plainer way, and then the nearer. */
  stepToRest(from: Configuration): Step | undefined {
    const idle = this.follow(from, 'none');
    if (!idle || idle.ticks > 0 || offsetPxOf(from.position) < NORMAL) return idle;
    return WAYS.flatMap((way) => this.follow(from, way) ?? [])
      .filter(({ ticks }) => ticks > 0)
      .sort((a, b) => a.changes.length - b.changes.length || a.ticks - b.ticks)[0];
  }

  private walkingStepsFrom(from: Configuration): Step[] {
    return this.stepsFrom(from).filter((step) => this.isWalk(step));
  }

  /** Only the first arrival in each cell is followed, so that a click never works out how to steer the robot. */
  private arrivalsFrom(start: Configuration, isAllowed: (step: Step) => boolean): Walk[] {
    const first = new Map<Position, Walk>();
    const shortest = new Map<number, Pick<Walk, 'steps' | 'ticks'>>();
    const movesFrom = (here: Configuration): Pick<Step, 'end' | 'ticks'>[] => {
      const walk = first.get(here.position);
      if (walk?.arrangement !== here.arrangement) return [];
      const moves = this.walkingStepsFrom(here).filter(isAllowed);
      return moves.map((step) => {
        // A fall is as quick as a climb, so an extra tick keeps him from hopping off ladders.
        const cost = step.ticks + (isPlain(step) ? 0 : 1);
        const ticks = walk.ticks + cost;
        const isShorter = ticks < (shortest.get(keyOf(step.end))?.ticks ?? Number.POSITIVE_INFINITY);
        if (isShorter) shortest.set(keyOf(step.end), { steps: [...walk.steps, step], ticks });
        return { end: step.end, ticks: cost };
      });
    };
    for (const arrival of walksFrom(start, movesFrom)) {
      const steps = first.size > 0 ? (shortest.get(keyOf(arrival))?.steps ?? []) : [];
      if (!first.has(arrival.position)) first.set(arrival.position, { ...arrival, steps });
    }
    return [...first.values()];
  }

  /** A step to the next cell is no point of no return merely because the robot follows him, or a lever is behind him. */
  private countsAsTwoWay(step: Step, start: Configuration): boolean {
    if (!isPlain(step) || entersBridge(step)) return false;
    if (step.end.arrangement !== step.from.arrangement) return true;
    const isBack = ({ way, end }: Step): boolean => way === OPPOSITE[step.way] && end.position === start.position;
    return step.from.position === start.position && this.stepsFrom(step.end).some(isBack);
  }

  private follow(from: Configuration, way: Step['way'], stepsBack = false): Step | undefined {
    const { model, obstacles } = this;
    const start = nearestCell(from.position);
    const checkpoints: Checkpoint[] = [{ cell: start, arrangement: from.arrangement, changes: [] }];
    let [now, ticks, remaining] = [from, 0, this.remaining];
    let door: Cell | undefined;
    const goesOn = (position: Position, { arrangement, ownChanges: changes }: TickEffects): boolean => {
      if (obstacles.isEverDeadly(position)) return false;
      now = { arrangement, position };
      ticks++;
      const cell = nearestCell(position);
      const isNewCell = !isSameCell(cell, (checkpoints.at(-1) as Checkpoint).cell);
      if (changes.length > 0 || isNewCell) checkpoints.push({ cell, arrangement, changes });
      const touch = model.touchAt(arrangement, position);
      remaining = model.goals.win.after(remaining, touch);
      if (endsLevel(remaining, touch)) door = model.stage.doors[touch.doors[0] as number]?.home;
      return !door;
    };

    if (stepsBack) {
      followMove(model, from, COMMANDS.indexOf(way), (position, effects) => goesOn(position, effects) && false);
      if (!checkpoints.at(-1)?.changes.length || now.position === from.position) return undefined;
    }
    const held = COMMANDS.indexOf((stepsBack ? OPPOSITE[way] : way) as Direction);
    const rest = followMove(model, now, held, goesOn);
    const last = door ?? (rest && nearestCell(rest.position));
    if (!last) return undefined;
    const [across, down] = way === 'none' ? [0, 0] : STEPS[way];
    return {
      ...{ from, way, checkpoints, ticks },
      toward: { column: start.column + across, row: start.row + down },
      end: { arrangement: now.arrangement, position: positionOfCell(last) },
      changes: checkpoints.flatMap(({ changes }) => changes),
      isWin: door !== undefined,
      isFromBridge: this.isOnBridge(from.arrangement, start),
      isToBridge: this.isOnBridge(now.arrangement, last),
    };
  }

  private isOnBridge(arrangement: Arrangement, { column, row }: Cell): boolean {
    this.model.moves.load(arrangement);
    return this.model.moves.terrain.has(column, row + 1, FRAGILE);
  }
}

/** Whether a mere walk can change this level, by leading the robot or pressing a plate. */
export function answersWalks({ terrain }: Stage): boolean {
  return terrain.hasRobot || terrain.sensors.length > 0;
}

export function keyOf({ arrangement, position }: Configuration): number {
  return arrangement * POSITION_COUNT + position;
}

/** Whether he stops in the next cell, with no fall, ride or portal to take him further. */
export function isPlain({ toward, end }: Step): boolean {
  return end.position === positionOfCell(toward);
}

export function entersBridge(step: Step): boolean {
  return isPlain(step) && step.isToBridge && !step.isFromBridge;
}

/** Whether the bridge that he is on is all that it changes. */
export function leavesBridge({ from, changes, isFromBridge }: Step): boolean {
  const { column, row } = nearestCell(from.position);
  const isBridge = ({ cell }: ChangeEvent): boolean => isSameCell(cell, { column, row: row + 1 });
  return isFromBridge && changes.length > 0 && changes.every(isBridge);
}

function positionOfCell({ column, row }: Cell): Position {
  return positionAt(column * CELL_PX, row * CELL_PX);
}
