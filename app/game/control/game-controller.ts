import { type Assist, NO_ASSISTS } from '../assists.ts';
import type { Command } from '../command.ts';
import type { Emit, GameEvent } from '../events.ts';
import type { Level } from '../level.ts';
import type { StepWatcher } from '../machinery.ts';
import { STARTING_LIVES, timeBonus } from '../rules.ts';
import { Stage } from '../stage.ts';
import { EnemyMoveHandler } from './enemy-move-handler.ts';
import { HeroCollisionHandler, type Outcome } from './hero-collision-handler.ts';
import { HeroMoveHandler } from './hero-move-handler.ts';
import { Observable, type Observer } from './observable.ts';
import { Scoreboard } from './scoreboard.ts';
import { restoreStage, type StageSnapshot, snapshotStage } from './snapshot.ts';

export interface RunSetup {
  readonly levels: readonly Level[];
  /** Asked once as each level starts. */
  readonly seedFor: (levelIndex: number) => number;
  readonly lives?: number;
  /** Asked before each tick, with the ticks that the level has had. */
  readonly assistsFor?: (levelIndex: number, ticks: number) => readonly Assist[];
  readonly watchSteps?: StepWatcher;
}

export interface GameSnapshot extends StageSnapshot {
  readonly levelIndex: number;
  readonly seed: number;
  readonly outcome: Outcome;
  readonly lives: number;
  readonly score: number;
}

export type GameObserver = Observer<GameController, GameEvent>;

interface LevelInPlay {
  readonly index: number;
  readonly stage: Stage;
  readonly heroMoves: HeroMoveHandler;
  readonly enemyMoves: EnemyMoveHandler;
  readonly collisions: HeroCollisionHandler;
}

/** The one way into the rules: a run through some levels, a command a tick. */
export class GameController extends Observable<GameController, GameEvent> {
  private readonly scoreboard: Scoreboard;
  private current: LevelInPlay;
  private lastOutcome: Outcome = 'playing';
  private events: GameEvent[] = [];

  constructor(private readonly setup: RunSetup) {
    super();
    this.scoreboard = new Scoreboard(setup.lives ?? STARTING_LIVES, 0);
    this.current = this.setUpLevel(0, setup.seedFor(0));
  }

  static forLevel(level: Level, seed = 1): GameController {
    return new GameController({ levels: [level], seedFor: () => seed });
  }

  get stage(): Stage {
    return this.current.stage;
  }

  get levelIndex(): number {
    return this.current.index;
  }

  /** How the last tick ended. After `died` the stage shows the death until the next tick starts a new life. */
  get outcome(): Outcome {
    return this.lastOutcome;
  }

  get lives(): number {
    return this.scoreboard.lives;
  }

  get score(): number {
    return this.scoreboard.score;
  }

  get timeBonus(): number {
    return timeBonus(this.stage.ticks, this.stage.level.rules);
  }

  get isOver(): boolean {
    return this.lives === 0 || (this.outcome === 'won' && this.levelIndex === this.setup.levels.length - 1);
  }

  /** Runs one tick. Does nothing once the level is won or the run is over. */
  step(command: Command): void {
    if (this.outcome === 'won' || this.isOver) return;
    const { stage, heroMoves, enemyMoves, collisions } = this.current;
    if (this.outcome === 'died') collisions.respawn();

    const assists = this.setup.assistsFor?.(this.levelIndex, stage.ticks) ?? NO_ASSISTS;
    stage.ticks++;
    heroMoves.move(stage.hero, command);
    enemyMoves.move();
    this.lastOutcome = collisions.settle(command === 'give-up', assists);
    if (this.isOver) this.events.push({ type: 'run-ended', victory: this.lives > 0 });
    this.publish();
  }

  get isCarried(): boolean {
    return this.current.heroMoves.isCarried(this.stage.hero);
  }

  canMove(command: Command): boolean {
    return this.current.heroMoves.canMove(this.stage.hero, command);
  }

  /** Moves on from a level that has been won. */
  nextLevel(): void {
    if (this.outcome !== 'won' || this.isOver) return;
    const index = this.levelIndex + 1;
    this.current = this.setUpLevel(index, this.setup.seedFor(index));
    this.lastOutcome = 'playing';
    this.events.push({ type: 'level-started' });
    this.publish();
  }

  snapshot(): GameSnapshot {
    const { levelIndex, outcome, lives, score, stage } = this;
    return { levelIndex, seed: stage.seed, outcome, lives, score, ...snapshotStage(stage) };
  }

  /** Goes to a moment of a run through the same levels. */
  restore(snapshot: GameSnapshot): void {
    if (snapshot.levelIndex !== this.levelIndex || snapshot.seed !== this.stage.seed) {
      this.current = this.setUpLevel(snapshot.levelIndex, snapshot.seed);
    }
    restoreStage(this.stage, snapshot);
    this.current.enemyMoves.placeAt(snapshot.enemyTicks);
    this.scoreboard.lives = snapshot.lives;
    this.scoreboard.score = snapshot.score;
    this.lastOutcome = snapshot.outcome;
    this.publish();
  }

  private setUpLevel(index: number, seed: number): LevelInPlay {
    const level = this.setup.levels[index];
    if (!level) throw new RangeError(`The run has no level ${index + 1}.`);
    const stage = new Stage(level, seed);
    const emit: Emit = (event) => this.events.push(event);
    return {
      index,
      stage,
      heroMoves: new HeroMoveHandler(stage.terrain, emit, this.setup.watchSteps),
      enemyMoves: new EnemyMoveHandler(stage, emit),
      collisions: new HeroCollisionHandler(stage, this.scoreboard, emit),
    };
  }

  private publish(): void {
    const { events } = this;
    this.events = [];
    this.notify(this, events);
  }
}
