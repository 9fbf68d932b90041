import { type BodyMove, cellsAfter, isBodyWaitingFor, nextDrop, nextStride, pushOf, robotIn } from './bodies.ts';
import { type Bodies, type Changes, cellAtIndex, indexOfCell, type Switches } from './changes.ts';
import { CRATE_PUSHED } from './elements/crate.ts';
import type { Hero } from './elements/hero.ts';
import type { ContactKind, MechanismHost } from './elements/mechanism.ts';
import { ROBOT_CHANGED_ROW, ROBOT_PUSHED } from './elements/robot.ts';
import type { ChangeKind, Emit, GameEvent } from './events.ts';
import type { Cell } from './level.ts';
import { BOARD_CELLS, CELL_PX } from './rules.ts';
import type { Terrain } from './terrain.ts';
import { CRATE, FIRM, SENSOR } from './traits.ts';

/** One of Ricky's one-pixel steps, once everything has settled after it. */
export interface SettledStep {
  readonly terrain: Terrain;
  readonly hero: Readonly<Hero>;
  readonly events: readonly GameEvent[];
  /** How the level stood before the step, if the step changed it. */
  readonly before: Changes | undefined;
}

export type StepWatcher = (step: SettledStep) => void;

/** Runs what Ricky's steps set off: the mechanisms that he meets, the crates and the robot. */
export class Machinery implements MechanismHost {
  /** The events of the step in hand. They are published at its end, when it is known where each crate has landed. */
  private events: GameEvent[] = [];
  private before: Changes | undefined;

  constructor(
    readonly terrain: Terrain,
    private readonly publish: Emit,
    private readonly watch?: StepWatcher,
  ) {}

  get switches(): Switches {
    return this.terrain.changes;
  }

  /** Ricky is exactly in a cell, beside a body that can be pushed. */
  push(hero: Hero, way: number): void {
    const { column, row } = hero.cell;
    const move = pushOf(this.terrain, hero, column + way, row, way) as BodyMove;
    this.moveBody(move, hero);
    this.drop(hero);
    const hasCrateFallen = this.events.some((event) => event.type === 'crate-moved' && isFall(event));
    const kind = move.body === 'crates' ? CRATE_PUSHED : ROBOT_PUSHED;
    this.events.unshift({ type: 'changed', kind, cell: move.from, isCounted: kind === CRATE_PUSHED && hasCrateFallen });
  }

  /** Ends a step that has moved him by this much. After a push, that may be nothing. */
  finishStep(hero: Hero, dx: number, dy: number): void {
    const { x, y } = hero;
    if (dx !== 0 || dy !== 0) this.meetMechanisms(hero, dx, dy);
    if (this.before || this.isUnsettledBy(hero, x, y, dx, dy)) this.settle(hero);

    const { terrain, events, before } = this;
    if (before) this.noteOutcomes(before);
    this.watch?.({ terrain, hero, events, before });
    if (events.length > 0) this.events = [];
    this.before = undefined;
    for (const event of events) this.publish(event);
  }

  /** Bodies drop, the robot strides and the plates are read, until nothing more changes. */
  settle(hero: Hero): void {
    const { terrain } = this;
    for (;;) {
      this.drop(hero);
      const stride = nextStride(terrain, hero);
      if (stride) {
        this.moveBody(stride, hero);
        continue;
      }
      const { revision } = terrain;
      for (const sensor of terrain.sensors) sensor.react({ kind: 'at-rest', hero, from: sensor.home }, this);
      if (terrain.revision === revision) return;
    }
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  setSwitches(switches: Partial<Switches>, kind: ChangeKind, cell: Cell): void {
    this.change(switches);
    this.emit({ type: 'changed', kind, cell, isCounted: true, switches });
    this.smash('crates', 'crate-smashed');
    this.smash('robots', 'robot-smashed');
  }

  private meetMechanisms(hero: Hero, dx: number, dy: number): void {
    const column = Math.round((hero.x - dx) / CELL_PX);
    const row = Math.round((hero.y - dy) / CELL_PX);
    if (isInCell(hero.x, hero.y)) this.contact('arrived', hero, hero.cell, hero.cell);
    if (Math.round(hero.x / CELL_PX) === column && Math.round(hero.y / CELL_PX) === row) return;
    const [from, to] = [{ column, row }, hero.cell];
    this.contact('stepped-off', hero, below(from), from);
    this.contact('stepped-on', hero, below(to), from);
    this.contact('entered', hero, to, from);
  }

  /**
   * Whether a step to x, y that changed nothing can have unsettled anything. The answer is nearly always no, and finding that
   * out from the cells near him is what lets the solver cache his moves.
   */
  private isUnsettledBy(hero: Hero, x: number, y: number, dx: number, dy: number): boolean {
    const { terrain } = this;
    // With the first pixel out of a cell, his picture overlaps the next one.
    if (isInCell(x - dx, y - dy)) return terrain.has((x - dx) / CELL_PX + dx, (y - dy) / CELL_PX + dy, SENSOR);
    if (!isInCell(x, y)) return false;
    // With the last pixel into a cell, he clears the one behind him, and may be in another column.
    const [column, row] = [x / CELL_PX - dx, y / CELL_PX - dy];
    if (terrain.hasRobot && (dx !== 0 || hero.x !== x || hero.y !== y)) return true;
    return terrain.has(column, row, SENSOR) || isBodyWaitingFor(terrain, hero, column, row);
  }

  private drop(hero: Hero): void {
    for (let move = nextDrop(this.terrain, hero); move; move = nextDrop(this.terrain, hero)) this.moveBody(move, hero);
  }

  private moveBody(move: BodyMove, hero: Hero): void {
    const { terrain } = this;
    const { body, from, to, how } = move;
    const cells = cellsAfter(terrain.changes, move);
    this.change(body === 'crates' ? { crates: cells } : { robots: cells });
    if (body === 'crates') this.emit({ type: 'crate-moved', cell: from, to, how });
    else this.emit({ type: 'robot-moved', cell: from, to, how, isOnCrate: terrain.has(to.column, to.row + 1, CRATE) });
    if (to.row === BOARD_CELLS) this.emit({ type: body === 'crates' ? 'crate-lost' : 'robot-lost', cell: from });
    else if (body === 'robots') this.contact('robot-entered', hero, to, from);
  }

  private smash(body: keyof Bodies, type: 'crate-smashed' | 'robot-smashed'): void {
    const { terrain } = this;
    for (const index of terrain.changes[body]) {
      if ((terrain.traitsAt(index) & FIRM) === 0) continue;
      this.change({ [body]: terrain.changes[body].filter((other) => other !== index) });
      this.emit({ type, cell: cellAtIndex(index) });
    }
  }

  private change(part: Partial<Changes>): void {
    const { changes } = this.terrain;
    this.before ??= changes;
    this.terrain.changes = { ...changes, ...part };
  }

  /** Adds the events that can be told only from the step as a whole. */
  private noteOutcomes(before: Changes): void {
    const { events } = this;
    const moves = events.filter((event) => event.type === 'crate-moved');
    for (const [index, move] of moves.entries()) {
      if (!isFall(move) || move.to.row === BOARD_CELLS) continue;
      const next = moves.find(({ cell }, later) => later > index && indexOfCell(cell) === indexOfCell(move.to));
      if (!next || !isFall(next)) events.push({ type: 'crate-landed', cell: move.to });
    }
    const robot = robotIn(before);
    if (robot && robotIn(this.terrain.changes)?.row !== robot.row) {
      events.push({ type: 'changed', kind: ROBOT_CHANGED_ROW, cell: robot, isCounted: true });
    }
  }

  private contact(kind: ContactKind, hero: Hero, { column, row }: Cell, from: Cell): void {
    this.terrain.mechanismAt(column, row)?.react({ kind, hero, from }, this);
  }
}

function isInCell(x: number, y: number): boolean {
  return x % CELL_PX === 0 && y % CELL_PX === 0;
}

function isFall({ cell, to }: { readonly cell: Cell; readonly to: Cell }): boolean {
  return to.row > cell.row;
}

function below({ column, row }: Cell): Cell {
  return { column, row: row + 1 };
}
