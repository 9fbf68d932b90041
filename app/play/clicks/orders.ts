import { indexOfCell } from '../../game/changes.ts';
import type { Direction } from '../../game/command.ts';
import { ROBOT_PUSHED } from '../../game/elements/robot.ts';
import type { Cell } from '../../game/level.ts';
import type { Configuration } from '../../solver/moves/arrangements.ts';
import { nearestCell } from '../../solver/moves/positions.ts';
import { type CellGraph, entersBridge, isPlain, leavesBridge, type Step, type Walk } from './cell-graph.ts';

/** What one click asks of Ricky: a walk, or a walk and then one move. */
export interface Order {
  /** The steps of the move. He may walk as he likes before, between and after them. */
  readonly steps: readonly Step[];
  readonly end: Configuration;
  /** Every step of the shortest way, those of the move included. */
  readonly way: readonly Step[];
  /** Whether it changes something, or takes him where he cannot walk back from. */
  readonly isDecision: boolean;
}

type Beginning = Omit<Order, 'end'>;
const NO_MOVE: Beginning = { steps: [], way: [], isDecision: false };

/** A cell can stand for several orders. These are their ranks, and only the best rank is offered. */
const [THING, DESTINATION, ON_THE_WAY] = [0, 1, 2];

/** All that he can be told to do from where he stands, by the cell to click. */
export class Orders {
  /** The cells that he can walk to and back from. */
  readonly area: readonly Cell[];
  /** The moves that he can make from those cells. */
  readonly moves: Order[] = [];
  private readonly walks: ReadonlyMap<number, Walk>;
  private readonly byCell = new Map<number, { rank: number; orders: Order[] }>();

  constructor(
    private readonly graph: CellGraph,
    private readonly start: Configuration,
  ) {
    const area = graph.areaAround(start);
    this.walks = new Map(area.map((walk) => [walk.cellIndex, walk]));
    this.area = area.map(({ position }) => nearestCell(position));
    this.addDestinations(area, NO_MOVE);
    for (const from of area) {
      for (const step of graph.stepsFrom(from)) {
        const order = withStep(afterWalk(NO_MOVE, from), step, this.isDecision(step));
        if (graph.isWalk(step) && entersBridge(step)) this.addBridge(order, step);
        else if (order.isDecision || !isPlain(step)) this.addMove(order, step);
      }
    }
  }

  /** The best comes first: one that goes one of these ways, and otherwise the nearest. */
  at(cell: Cell, ways: readonly Direction[] = []): Order[] {
    const isWished = ({ steps }: Order): number => Number(ways.some((way) => steps[0]?.way === way));
    const orders = this.byCell.get(indexOfCell(cell))?.orders ?? [];
    return orders.toSorted((a, b) => isWished(b) - isWished(a) || distanceTo(a) - distanceTo(b));
  }

  /** One step that way from where he stands, whatever comes of it. */
  stepping(way: Direction): Order[] {
    return this.graph
      .stepsFrom(this.start)
      .filter((step) => step.way === way)
      .map((step) => withStep(NO_MOVE, step, this.isDecision(step)));
  }

  private isDecision(step: Step): boolean {
    return !this.graph.isWalk(step) || !this.walks.has(indexOfCell(nearestCell(step.end.position)));
  }

  private addMove(order: Order, step: Step): void {
    this.moves.push(order);
    const subject = this.subjectOf(order, step);
    if (subject) this.add(subject, THING, order);
    for (const { cell } of step.checkpoints.slice(1)) this.add(cell, ON_THE_WAY, order);
    this.add(nearestCell(step.end.position), ON_THE_WAY, order);
    // Once he is on a bridge it will fall whatever he does, so a click beyond it only chooses the side.
    if (leavesBridge(step) && isPlain(step)) this.addDestinations(this.graph.areaAround(step.end), order);
  }

  /**
   * The cell of the thing that a move is made on. Under the third rules the walk there may rearrange the level, and a click
   * must still mean what he sees now: the robot where it stands, and a cell by the shortest way to it.
   */
  private subjectOf({ way }: Order, { from, toward, changes }: Step): Cell | undefined {
    if (from.arrangement === this.start.arrangement) return toward;
    if (changes[0]?.kind === ROBOT_PUSHED) return this.graph.robotIn(this.start);
    const walk = this.walks.get(indexOfCell(toward));
    return walk && walk.ticks > 0 && ticksOf(walk.steps) < ticksOf(way) ? undefined : toward;
  }

  /** A click above a bridge stands him on it, and a click on its planks takes him across. */
  private addBridge(entering: Order, entry: Step): void {
    const deck = this.graph.areaAround(entry.end);
    this.addDestinations(deck, entering);
    const [crossing] = deck.flatMap((from) =>
      this.graph
        .stepsFrom(from)
        .filter((exit) => exit.way === entry.way && leavesBridge(exit))
        .map((exit) => withStep(afterWalk(entering, from), exit, true)),
    );
    this.moves.push(crossing ?? entering);
    if (!crossing) return;
    for (const { column, row } of deck.map(({ position }) => nearestCell(position))) {
      this.add({ column, row: row + 1 }, THING, crossing);
    }
    this.add((crossing.steps.at(-1) as Step).toward, ON_THE_WAY, crossing);
  }

  private addDestinations(area: readonly Walk[], before: Beginning): void {
    for (const walk of area) this.add(nearestCell(walk.position), DESTINATION, afterWalk(before, walk));
  }

  private add(cell: Cell, rank: number, order: Order): void {
    const known = this.byCell.get(indexOfCell(cell));
    if (!known || rank < known.rank) this.byCell.set(indexOfCell(cell), { rank, orders: [order] });
    else if (rank === known.rank && !known.orders.includes(order)) known.orders.push(order);
  }
}

function afterWalk(before: Beginning, walk: Walk): Order {
  return { ...before, way: [...before.way, ...walk.steps], end: walk };
}

function withStep({ steps, way }: Beginning, step: Step, isDecision: boolean): Order {
  return { steps: [...steps, step], way: [...way, step], end: step.end, isDecision };
}

/** How far he walks, apart from the move itself. */
function distanceTo({ steps, way }: Order): number {
  return ticksOf(way) - ticksOf(steps);
}

export function ticksOf(steps: readonly Step[]): number {
  return steps.reduce((sum, { ticks }) => sum + ticks, 0);
}
