import { type Command, OPPOSITE } from '../../game/command.ts';
import type { GameController, GameSnapshot } from '../../game/control/game-controller.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Point } from '../../game/geometry.ts';
import type { Stage } from '../../game/stage.ts';
import { Timetable } from '../../solver/enemies/timetable.ts';
import { LevelModel } from '../../solver/level-model.ts';
import { COMMANDS, paceUnder, type Route } from '../../solver/moves/commands.ts';
import { OFF_BOARD } from '../../solver/moves/positions.ts';
import { Solver } from '../../solver/solver.ts';
import { CellGraph, keyOf, type Step } from './cell-graph.ts';
import { Itinerary } from './itinerary.ts';
import { type Order, Orders } from './orders.ts';
import type { Scout } from './scout.ts';
import { timeItinerary } from './timing.ts';

/** An order, as the commands that carry it out from the present tick. */
export interface Plan {
  readonly order: Order;
  readonly commands: readonly Command[];
  /** Where he is after each command. */
  readonly path: readonly Point[];
  readonly events: readonly GameEvent[];
  readonly end: GameSnapshot;
}

/** Says what a click could ask of Ricky now, and finds the commands that do it. It never looks further than one move. */
export class Planner {
  private readonly model: LevelModel;
  private readonly obstacles: Timetable;
  private lastGraph: { readonly key: string; readonly graph: CellGraph } | undefined;
  private lastOrders: { readonly key: number; readonly orders: Orders } | undefined;

  constructor(
    private readonly game: GameController,
    private readonly scout: Scout,
  ) {
    this.model = new LevelModel(game.stage.level);
    const still = this.model.stage.enemies.filter(({ rhythm }) => rhythm.periodTicks === 1);
    this.obstacles = new Timetable(still, { enemyTicks: 0, horizonTicks: 1 });
  }

  /** From where he next comes to rest, or undefined if he will not. It is the same object for as long as nothing differs. */
  orders(): Orders | undefined {
    const start = this.underWay()?.end;
    if (!start) return undefined;
    const key = keyOf(start);
    if (this.lastOrders?.key !== key) this.lastOrders = { key, orders: new Orders(this.graph(), start) };
    return this.lastOrders.orders;
  }

  /** The plan for the first of the orders that he can carry out unhurt. */
  plan(orders: readonly Order[]): Plan | undefined {
    const underWay = this.underWay();
    if (!underWay || orders.length === 0) return undefined;
    const { level, seed } = this.game.stage;
    const solver = new Solver(level, { from: this.game.snapshot(), model: this.model, keepsArrangement: true });
    const problem = this.isHarmless ? solver.problem({ seed }).withoutMovingEnemies() : solver.problem({ seed });
    for (const order of orders) {
      const itinerary = new Itinerary(underWay, order);
      const route = timeItinerary(problem, itinerary, this.graph());
      if (route) return this.rehearse(route, itinerary);
    }
    return undefined;
  }

  /** The level as the plan would leave it. It is the scout's, so read it at once. */
  stageAfter({ end }: Plan): Stage {
    this.scout.game.restore(end);
    return this.scout.game.stage;
  }

  private get isHarmless(): boolean {
    return this.scout.assists().includes('harmless');
  }

  private underWay(): Step | undefined {
    const here = this.model.configurationOf(this.game.stage);
    const step = this.game.outcome === 'playing' && here.position !== OFF_BOARD && this.graph().stepToRest(here);
    return step && !step.isWin ? step : undefined;
  }

  /** A graph is dropped at each change, so that the steps of earlier arrangements do not pile up. */
  private graph(): CellGraph {
    const { model, isHarmless } = this;
    const { changes, hero } = this.game.stage;
    const remaining = model.goals.win.remainingWith(changes);
    const key = [model.moves.arrangements.of(changes), remaining.id, hero.isSafeFromEnemies, isHarmless].join();
    if (this.lastGraph?.key !== key) {
      const obstacles = this.obstacles.only(({ isFixture }) => !hero.isSafeFromEnemies && (isFixture || !isHarmless));
      this.lastGraph = { key, graph: new CellGraph(model, remaining, obstacles) };
      this.lastOrders = undefined;
    }
    return this.lastGraph.graph;
  }

  /** Plays the route as far as his arrival, and notes the keys and what comes of them. */
  private rehearse(route: Route, itinerary: Itinerary): Plan {
    const game = this.scout.catchUp();
    const { stage } = game;
    const commands: Command[] = [];
    const path: Point[] = [];
    const advance = (from: number): number =>
      itinerary.advance(from, this.model.configurationOf(stage), paceUnder(stage.hero.effect));
    let progress = advance(0);
    for (const index of route) {
      if (itinerary.hasArrived(progress)) break;
      const meant = COMMANDS[index] as Command;
      commands.push(stage.hero.effect === 'reversed' ? OPPOSITE[meant] : meant);
      game.step(commands.at(-1) as Command);
      path.push({ x: stage.hero.x, y: stage.hero.y });
      progress = advance(progress);
    }
    return { order: itinerary.order, commands, path, events: [...this.scout.events], end: game.snapshot() };
  }
}
