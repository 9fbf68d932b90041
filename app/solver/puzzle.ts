import { GameController, type GameSnapshot } from '../game/control/game-controller.ts';
import { HeroCollisionHandler } from '../game/control/hero-collision-handler.ts';
import { Scoreboard } from '../game/control/scoreboard.ts';
import type { TimedEffect } from '../game/effects.ts';
import type { Hero } from '../game/elements/hero.ts';
import type { Level } from '../game/level.ts';
import type { Stage } from '../game/stage.ts';
import { Layout } from './layout.ts';
import { type Budget, ENDLESS_TICKS, HORIZON_TICKS, MAX_BUDGET_STATES, type SolverOptions } from './limits.ts';
import { Chart, type ChartOptions, type Whereabouts } from './regions/chart.ts';
import { Guide } from './regions/guide.ts';
import type { Goal, Lack } from './regions/quest.ts';
import { Timetable } from './timing/timetable.ts';
import { Workspace } from './timing/workspace.ts';

/** A level with one seed and one goal, from one moment. The searches count ticks from that moment. */
export interface Puzzle {
  readonly layout: Layout;
  readonly timetable: Timetable;
  /** The same with only spikes and shooters' bodies. */
  readonly fixtures: Timetable;
  readonly hero: Readonly<Hero>;
  readonly start: Whereabouts;
  readonly firstLack: Lack;
  /** The ticks to a win, on a chart that holds all that he could do here. */
  readonly guide: Guide;
  /** Whether he may at some time be safe among spikes. */
  readonly passesHazards: boolean;
  /** The last tick on which a win counts. */
  readonly deadlineTick: number;
  /** By pickup: its effect, or null where taking it cannot change where Ricky gets to. */
  readonly effects: readonly (TimedEffect | null)[];
  readonly workspace: Workspace;
  /** For one search. */
  readonly newBudget: (mostStates?: number) => Budget;
  /** The real game, at that moment. */
  readonly newGame: () => GameController;
}

/** A level from one moment. Its puzzles share all that does not depend on their seed or their goal. */
export class Puzzles {
  readonly layout: Layout;
  readonly start: Whereabouts;
  private readonly budgetStates: number;
  private readonly workspace: Workspace;
  private readonly fixtures: Timetable;
  private unseeded: Timetable | undefined;
  private readonly charts = new Map<ChartOptions['kind'], Chart>();
  private readonly guides = new Map<string, Guide>();

  constructor(
    readonly level: Level,
    private readonly from?: GameSnapshot,
    { budgetStates = MAX_BUDGET_STATES }: SolverOptions = {},
  ) {
    this.layout = new Layout(level);
    const { enemies } = this.layout.stage;
    this.start = this.layout.whereaboutsIn(this.stageOf(1));
    this.budgetStates = budgetStates;
    this.workspace = new Workspace(this.layout);
    this.fixtures = new Timetable(
      enemies.filter(({ isFixture }) => isFixture),
      0,
    );
  }

  readonly newBudget = (mostStates = MAX_BUDGET_STATES): Budget =>
    this.layout.budget(Math.min(mostStates, this.budgetStates));

  of(seed: number, goal: Goal = 'win'): Puzzle {
    const { layout, start, fixtures, workspace, newBudget } = this;
    const stage = this.stageOf(seed);
    const { hero } = stage;
    const effects = stage.pickups.map(({ taken, effect }) => (taken || effect === 'extra-life' ? null : effect));
    const possible = new Set([hero.effect, ...effects]);
    const passesHazards = possible.has('invincible') || hero.safeTicksLeft > 0 || layout.touches.isHazard(start.place);
    const isLoose = passesHazards || possible.has('fast') || possible.has('slow');
    return {
      ...{ layout, start, fixtures, workspace, newBudget, hero, passesHazards },
      timetable: this.timetableOf(stage),
      firstLack: layout.quests[goal].lackAfter(stage.changes),
      guide: this.guide(isLoose ? 'loose' : 'plain', goal, passesHazards),
      deadlineTick: stage.hasMovingEnemies ? HORIZON_TICKS : ENDLESS_TICKS,
      // Reversed keys are undone when a route is played, so they matter only for the effect that they replace.
      effects: [...possible].every((effect) => effect === null || effect === 'reversed') ? [] : effects,
      newGame: () => this.gameOf(seed),
    };
  }

  guide(kind: ChartOptions['kind'], goal: Goal, passesHazards = false): Guide {
    const name = `${kind} ${goal} ${passesHazards}`;
    const guide =
      this.guides.get(name) ??
      new Guide(this.chart(kind), this.layout.quests[goal], { measure: 'ticks', passesHazards });
    this.guides.set(name, guide);
    return guide;
  }

  private chart(kind: ChartOptions['kind']): Chart {
    // Only pickups can make a check need both kinds, and then the two share the memory.
    const share = this.layout.stage.pickups.length > 0 ? 0.5 : 1;
    const chart = this.charts.get(kind) ?? new Chart(this.layout, this.start, { kind }, this.newBudget().part(share));
    this.charts.set(kind, chart);
    return chart;
  }

  private timetableOf({ enemies }: Stage): Timetable {
    const enemyTicks = this.from?.enemyTicks ?? 0;
    const patrols = enemies.filter(({ isFixture, rhythm }) => !isFixture && !rhythm.isSeeded);
    const seeded = enemies.filter(({ rhythm }) => rhythm.isSeeded);
    this.unseeded ??= patrols.length > 0 ? new Timetable(patrols, enemyTicks, this.fixtures) : this.fixtures;
    return seeded.length > 0 ? new Timetable(seeded, enemyTicks, this.unseeded) : this.unseeded;
  }

  private gameOf(seed: number): GameController {
    const game = GameController.forLevel(this.level, seed);
    if (this.from) game.restore({ ...this.from, levelIndex: 0, seed });
    return game;
  }

  /** After a death, that of the next life. */
  private stageOf(seed: number): Stage {
    const { stage, outcome } = this.gameOf(seed);
    if (outcome === 'died') new HeroCollisionHandler(stage, new Scoreboard(0, 0), () => {}).respawn();
    return stage;
  }
}
