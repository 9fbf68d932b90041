import { type Grid, gridAround, SYMBOLS } from '../game/level.ts';
import { CellGraph } from '../solver/cells/cell-graph.ts';
import { type Plan, shortestWin } from '../solver/cells/plans.ts';
import { thingsIn, without } from '../solver/idle-things.ts';
import { assess, levelOf } from './assess.ts';
import type { Dice } from './dice.ts';
import { type FloorPlan, rowsOf } from './floor-plan.ts';
import { ESSENTIALS, type Limits, mutated, randomPart } from './mutations.ts';
import { type Brief, costOfLayout, type Score, scoreOf } from './score.ts';
import { MOST_NODES } from './standards.ts';

/** Each of these takes as long as exploring so many nodes. */
const WORK = { mutating: 1, layingOut: 3, settingUp: 20 };
const COST_OF_IDLE_THING = 18;
const FIRST_SIZE = { width: 8, height: 5 };

/** What is kept of a room that has been explored. Its graph is not, since that would weigh on the garbage collector. */
interface Explored extends Score {
  readonly grid: Grid;
  readonly nodeCount: number;
  /** The length of its shortest win, and the changes in it. */
  readonly figures: string;
  /** It takes a graph for each thing, so it is counted only once the room would otherwise be kept. */
  idleCount?: number;
}

export interface Candidate extends Explored {
  readonly plan: FloorPlan;
}

/** Simulated annealing over floor plans. It counts its work in nodes explored, so it goes the same way on every machine. */
export class Annealer {
  work = 0;
  /** A change often gives a room that has been tried before. Null stands for one that cannot be used. */
  private readonly tried = new Map<string, Explored | null>();

  constructor(
    private readonly brief: Brief,
    private readonly limits: Limits,
    private readonly dice: Dice,
  ) {}

  /** A random room that can be won and has all that the limits need, or undefined if this draw failed. */
  drawFirst(): Candidate | undefined {
    const { dice, limits } = this;
    const [width, height] = [Math.min(FIRST_SIZE.width, limits.width), Math.min(FIRST_SIZE.height, limits.height)];
    let level = dice.between(0, 2);
    const floor = Array.from({ length: width }, () => {
      if (dice.chance(30)) level = dice.between(0, height - 2);
      return Math.min(level, height - 1);
    });
    const empty: FloorPlan = { height, floor, ceiling: floor.map(() => 0), parts: [] };
    const structure = [SYMBOLS.ground, SYMBOLS.ladder].filter(() => dice.chance(70));
    const parts = [...structure, ...limits.needed].map((symbol) => randomPart(symbol, empty, dice));
    return this.evaluate({ ...empty, parts });
  }

  /**
   * Tries one change. It keeps a worse room too, if that is worse by less than a random part of the temperature. That needs
   * no `Math.exp`, whose last digit may differ between machines.
   */
  step(current: Candidate, temperature: number): Candidate {
    const { dice, limits } = this;
    this.work += WORK.mutating;
    // Once the ideas are there, the score keeps whatever they need, and the rest may go.
    const plan = mutated(current.plan, dice, current.odds > 0 ? { ...limits, needed: ESSENTIALS } : limits);
    const share = dice.between(0, 100) / 100;
    const leastPoints = current.points - temperature * share * share;
    return (plan && this.evaluate(plan, ({ points }) => points >= leastPoints)) ?? current;
  }

  /** Undefined if the room cannot be used, or is not good enough. */
  evaluate(plan: FloorPlan, isGoodEnough: (candidate: Candidate) => boolean = () => true): Candidate | undefined {
    this.work += WORK.layingOut;
    const rows = rowsOf(plan);
    if (!rows) return undefined;
    const key = rows.join(' ');
    if (!this.tried.has(key)) this.tried.set(key, this.explore(gridAround(rows)));
    const room = this.tried.get(key);
    if (!room) return undefined;

    const candidate = { ...room, plan, points: room.points - costOfLayout(plan, rows) };
    if (room.isPromising && isGoodEnough(candidate)) {
      room.idleCount ??= this.countIdleThings(room);
      candidate.points -= COST_OF_IDLE_THING * room.idleCount;
      candidate.meetsBrief &&= room.idleCount === 0;
    }
    return isGoodEnough(candidate) ? candidate : undefined;
  }

  /** The things without which the shortest win is the same. A careless player is fooled by those, and a real one is only bored. */
  private countIdleThings({ grid, figures }: Explored): number {
    return thingsIn(grid).filter(
      (thing) => figuresOf(shortestWin(this.graphOf(without(grid, thing))) ?? []) === figures,
    ).length;
  }

  private explore(written: Grid): Explored | null {
    const room = assess(this.graphOf(written));
    const grid = room?.settledGrid;
    if (!room || !grid) return null;
    return { ...scoreOf(room, this.brief), grid, nodeCount: room.graph.nodes.length, figures: figuresOf(room.win) };
  }

  private graphOf(grid: Grid): CellGraph {
    const graph = new CellGraph(levelOf(grid), MOST_NODES);
    this.work += WORK.settingUp + graph.nodes.length;
    return graph;
  }
}

function figuresOf(plan: Plan): string {
  return `${plan.reduce((sum, { pixels }) => sum + pixels, 0)} ${plan.filter(({ isChange }) => isChange).length}`;
}
