import { type Grid, gridAround, SYMBOLS } from '../game/level.ts';
import { CellGraph } from '../solver/cells/cell-graph.ts';
import { type Assessment, assess, levelOf } from './assess.ts';
import type { Dice } from './dice.ts';
import { type FloorPlan, rowsOf } from './floor-plan.ts';
import { type Limits, mutated, randomPart } from './mutations.ts';
import { type Brief, type Score, scoreOf } from './score.ts';
import { MOST_NODES } from './standards.ts';

/** Setting a room up takes as long as exploring this many nodes. */
const SET_UP_WORK = 25;
const FIRST_SIZE = { width: 8, height: 5 };

export interface Candidate extends Score {
  readonly plan: FloorPlan;
  readonly grid: Grid;
  readonly room: Assessment;
}

/** Simulated annealing over floor plans. It counts its work in nodes explored, so it goes the same way on every machine. */
export class Annealer {
  work = 0;
  /** A change often gives a room that was tried a moment before. Null stands for one that cannot be used. */
  private readonly tried = new Map<string, Assessment | null>();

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
  step(current: Candidate, temperature: number, isSimplifying = false): Candidate {
    const plan = mutated(current.plan, this.dice, this.limits, isSimplifying);
    const next = plan && this.evaluate(plan);
    const share = this.dice.between(0, 100) / 100;
    return next && next.points >= current.points - temperature * share * share ? next : current;
  }

  evaluate(plan: FloorPlan): Candidate | undefined {
    this.work++;
    const rows = rowsOf(plan);
    if (!rows) return undefined;
    const key = rows.join(' ');
    let room = this.tried.get(key);
    if (room === undefined) {
      const graph = new CellGraph(levelOf(gridAround(rows)), MOST_NODES);
      this.work += SET_UP_WORK + graph.nodes.length;
      room = assess(graph) ?? null;
      if (this.tried.size > 40) this.tried.clear();
      this.tried.set(key, room);
    }
    const grid = room?.settledGrid;
    return room && grid ? { plan, grid, room, ...scoreOf(plan, rows, room, this.brief) } : undefined;
  }
}
