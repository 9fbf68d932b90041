import type { Assist } from '../game/assists.ts';
import { GameController, type GameSnapshot } from '../game/control/game-controller.ts';
import { HeroCollisionHandler } from '../game/control/hero-collision-handler.ts';
import { Scoreboard } from '../game/control/scoreboard.ts';
import type { TimedEffect } from '../game/effects.ts';
import type { Hero } from '../game/elements/hero.ts';
import type { Level } from '../game/level.ts';
import type { Stage } from '../game/stage.ts';
import { type Budget, MAX_BUDGET_STATES } from './budget.ts';
import { Timetable } from './enemies/timetable.ts';
import type { GoalName, RemainingItems } from './graph/goal.ts';
import { Heuristic } from './graph/heuristic.ts';
import { type GraphKind, START_NODE, StateGraph, UNREACHABLE } from './graph/state-graph.ts';
import { LevelModel } from './level-model.ts';
import { LONG_HORIZON_TICKS, NO_DEADLINE, SHORT_HORIZON_TICKS } from './limits.ts';
import type { Configuration } from './moves/arrangements.ts';
import { NORMAL } from './moves/commands.ts';
import type { Watcher } from './moves/move-cache.ts';
import type { Filter } from './search/filters.ts';
import { Workspace } from './search/workspace.ts';

/** All that a search needs: a level with one seed, from one moment, with a goal and a filter. Ticks count from there. */
export interface SearchProblem {
  readonly model: LevelModel;
  readonly start: Configuration;
  readonly hero: Readonly<Pick<Hero, 'effect' | 'effectTicksLeft' | 'safeTicksLeft'>>;
  readonly firstRemaining: RemainingItems;
  /** The ticks to the goal, on a state graph that holds all that he could do here. */
  readonly heuristic: Heuristic;
  readonly filter?: Filter;
  readonly timetable: Timetable;
  /** The last tick on which a win counts. */
  readonly deadlineTick: number;
  /** Whether he may at some time be safe among spikes. */
  readonly passesHazards: boolean;
  /** Each pickup's effect, or null where taking it cannot change where he gets to. */
  readonly effects: readonly (TimedEffect | null)[];
  readonly workspace: Workspace;
  /** A budget for one search. */
  newBudget(mostStates?: number): Budget;
  /** The real game, at the moment that the problem starts from. */
  newGame(): GameController;
  withHorizon(horizonTicks: number): SearchProblem;
  /** The same with spikes and shooters' bodies as the only enemies, and so with no deadline. */
  withoutMovingEnemies(): SearchProblem;
}

export interface SolverOptions {
  /** A moment of play to start from, instead of the level's start. */
  readonly from?: GameSnapshot;
  readonly budgetStates?: number;
  /** Names the events that a filter can forbid. */
  readonly watch?: Watcher;
  /** A model of the level that has already cached some moves. It keeps its own watcher. */
  readonly model?: LevelModel;
  /** Keeps the state graph to the arrangement that he is in. It is for a search that uses no heuristic. */
  readonly keepsArrangement?: boolean;
}

export interface Question {
  readonly seed?: number;
  readonly goal?: GoalName;
  readonly filter?: Filter;
}

/** Sets up search problems for one level from one moment. They share all that depends on neither seed nor goal. */
export class Solver {
  readonly model: LevelModel;
  readonly start: Configuration;
  private readonly workspace: Workspace;
  private readonly fixtures: Timetable;
  /** By horizon: the timetable of the enemies that are the same for every seed. */
  private readonly unseeded = new Map<number, Timetable>();
  private readonly graphs = new Map<GraphKind, StateGraph>();
  private readonly heuristics = new Map<string, Heuristic>();

  constructor(
    readonly level: Level,
    private readonly options: SolverOptions = {},
  ) {
    this.model = options.model ?? new LevelModel(level, options.watch);
    this.start = this.model.configurationOf(this.stageAtStart());
    this.workspace = new Workspace(this.model);
    const fixtures = this.model.stage.enemies.filter(({ isFixture }) => isFixture);
    this.fixtures = new Timetable(fixtures, { enemyTicks: 0, horizonTicks: NO_DEADLINE });
  }

  readonly newBudget = (mostStates = MAX_BUDGET_STATES): Budget =>
    this.model.budget(Math.min(mostStates, this.options.budgetStates ?? MAX_BUDGET_STATES));

  problem({ seed = 1, goal = 'win', filter }: Question = {}): SearchProblem {
    const { model, start, workspace, newBudget } = this;
    const stage = this.stageAtStart(seed);
    const { hero } = stage;
    const effects = stage.pickups.map(({ taken, effect }) => (taken || effect === 'extra-life' ? null : effect));
    const possible = new Set([hero.effect, ...effects]);
    const passesHazards =
      possible.has('invincible') || hero.safeTicksLeft > 0 || model.touches.isHazard(start.position);
    const kind = passesHazards || possible.has('fast') || possible.has('slow') ? 'relaxed' : 'exact';
    const heuristic = this.heuristic(kind, goal, passesHazards);
    const firstRemaining = model.goals[goal].remainingWith(stage.changes);

    const among = (timetable: Timetable): SearchProblem => ({
      ...{ model, start, hero, firstRemaining, heuristic, filter, timetable, passesHazards, workspace, newBudget },
      deadlineTick: timetable.horizonTicks,
      // Reversed keys are undone when a route is played, so they matter only where they replace another effect.
      effects: [...possible].every((effect) => effect === null || effect === 'reversed') ? [] : effects,
      newGame: () => this.gameOf(seed, timetable === this.fixtures ? ['harmless'] : []),
      withHorizon: (horizonTicks) => among(this.timetableOf(stage, horizonTicks)),
      withoutMovingEnemies: () => among(this.fixtures),
    });
    const leastCost = stage.hasMovingEnemies ? heuristic.costAt(firstRemaining, START_NODE) : UNREACHABLE;
    const isLong =
      leastCost !== UNREACHABLE && leastCost * heuristic.graph.macroMoves.pace > SHORT_HORIZON_TICKS * NORMAL;
    return among(this.timetableOf(stage, isLong ? LONG_HORIZON_TICKS : SHORT_HORIZON_TICKS));
  }

  heuristic(kind: GraphKind, goal: GoalName, passesHazards = false): Heuristic {
    const name = `${kind} ${goal} ${passesHazards}`;
    const heuristic =
      this.heuristics.get(name) ??
      new Heuristic(this.graph(kind), this.model.goals[goal], { measure: 'ticks', passesHazards });
    this.heuristics.set(name, heuristic);
    return heuristic;
  }

  /** The stage at the moment that the problems start from. If he has just died, that is as the next life starts. */
  stageAtStart(seed = 1): Stage {
    const { stage, outcome } = this.gameOf(seed);
    if (outcome === 'died') new HeroCollisionHandler(stage, new Scoreboard(0, 0), () => {}).respawn();
    return stage;
  }

  private graph(kind: GraphKind): StateGraph {
    // Only a level with pickups can need both kinds, and then the two share the memory.
    const share = this.model.stage.pickups.length > 0 ? 0.5 : 1;
    const options = { kind, keepsArrangement: this.options.keepsArrangement };
    const graph =
      this.graphs.get(kind) ?? new StateGraph(this.model, this.start, options, this.newBudget().part(share));
    this.graphs.set(kind, graph);
    return graph;
  }

  private timetableOf({ enemies }: Stage, horizonTicks: number): Timetable {
    const span = { enemyTicks: this.options.from?.enemyTicks ?? 0, horizonTicks };
    const patrols = enemies.filter(({ isFixture, rhythm }) => !isFixture && !rhythm.isSeeded);
    const seeded = enemies.filter(({ rhythm }) => rhythm.isSeeded);
    const unseeded =
      this.unseeded.get(horizonTicks) ??
      (patrols.length > 0 ? new Timetable(patrols, span, this.fixtures) : this.fixtures);
    this.unseeded.set(horizonTicks, unseeded);
    return seeded.length > 0 ? new Timetable(seeded, span, unseeded) : unseeded;
  }

  private gameOf(seed: number, assists: readonly Assist[] = []): GameController {
    const game = new GameController({ levels: [this.level], seedFor: () => seed, assistsFor: () => assists });
    const { from } = this.options;
    if (from) game.restore({ ...from, levelIndex: 0, seed });
    return game;
  }
}
