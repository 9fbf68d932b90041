import type { Assist } from '../../app/game/assists.ts';
import type { Command, Direction } from '../../app/game/command.ts';
import type { GameController } from '../../app/game/control/game-controller.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import { type Plan, Planner } from '../../app/play/clicks/planner.ts';
import { Scout } from '../../app/play/clicks/scout.ts';
import { REFUGE_TICKS } from '../../app/play/clicks/timing.ts';
import { CellSteering, MOST_TAPS } from './cell-steering.ts';
import type { HeldControls } from './controls.ts';

/** While he stands still, time stops this long before an enemy would touch him. That leaves time to step aside. */
const WARNING_TICKS = 24;

/** How many times faster than usual the game runs. */
const SPEEDS = { hurryKey: 3, plannedWait: 3, plannedWalk: 2, heldArrow: 1.5 };
/** The share of a change of speed that is made in each tick. */
const EASING = 0.15;
const LEAST_SPEED_GAP = 0.02;
/** A held arrow hurries once he has run for this long, and a plan slows down for this much of its end. */
const UNHURRIED_TICKS = 30;
/** A held arrow does not hurry while a moving enemy is this near, since then the player has to judge its timing. */
const ENEMY_NEAR_PX = 6 * CELL_PX;

export interface PilotOptions {
  assists(): readonly Assist[];
  /** Whether a tap waits for enemies, as a click does. */
  isCareful(): boolean;
  /** A careful tap found no safe step. */
  onRefusal(way: Direction): void;
}

/** Gives Ricky his commands in a puzzle: from the plan of a click, or from the keys, a cell at a time. */
export class Pilot {
  readonly planner: Planner;
  /** The plan that he is following, and how many of its commands have been given. */
  underWay: { readonly plan: Plan; ticks: number; readonly isTapped: boolean } | undefined;
  private readonly scout: Scout;
  private readonly keys: CellSteering;
  private carefulTaps: Direction[] = [];
  private hasJustArrived = false;
  private easedSpeed = 1;

  constructor(
    private readonly game: GameController,
    private readonly controls: HeldControls,
    private readonly options: PilotOptions,
  ) {
    this.scout = new Scout(game, options.assists);
    this.planner = new Planner(game, this.scout);
    this.keys = new CellSteering(controls, this.scout);
  }

  get speed(): number {
    return this.controls.isHeld('hurry') ? SPEEDS.hurryKey : this.easedSpeed;
  }

  /** Whether he is at rest, with nothing left to do. */
  get isIdle(): boolean {
    return !this.underWay && this.keys.isIdle && !this.game.isCarried;
  }

  /** The plan must have been made since the last tick. */
  follow(plan: Plan): void {
    this.reset();
    this.underWay = { plan, ticks: 0, isTapped: false };
  }

  tap(way: Direction): void {
    if (!this.options.isCareful()) {
      this.stop();
      this.hasJustArrived = false;
      this.keys.tap(way);
    } else if (this.underWay?.isTapped) {
      if (this.carefulTaps.length < MOST_TAPS) this.carefulTaps.push(way);
    } else {
      this.stop();
      this.carefulTaps = [way];
    }
  }

  /** Gives up the plan. He goes on to the next cell. */
  stop(): void {
    const last = this.underWay?.plan.commands[this.underWay.ticks - 1];
    if (last) this.keys.takeOver(last);
    this.underWay = undefined;
    this.carefulTaps = [];
  }

  forgetTaps(): void {
    this.keys.forgetTaps();
    this.carefulTaps = [];
  }

  /** Call it when the game has jumped to another moment. */
  reset(): void {
    this.keys.reset();
    this.carefulTaps = [];
    this.underWay = undefined;
    this.hasJustArrived = false;
    this.easedSpeed = 1;
  }

  /** Undefined if time must stand still, because he is doing nothing and would otherwise be hurt. */
  nextCommand(): Command | undefined {
    const command = this.plannedCommand() ?? this.keys.nextCommand(this.game, !this.options.isCareful());
    this.easedSpeed = easedToward(this.wantedSpeed(), this.easedSpeed);
    if (this.underWay || this.game.isCarried || this.game.canMove(command)) return command;

    if (this.controls.isHeld('confirm')) return command;
    const { hasJustArrived } = this;
    this.hasJustArrived = false;
    // After a click he has no need to watch the enemies, so time stands at once if he is in their way or an effect is running out.
    if (hasJustArrived && this.game.stage.hero.effect) return undefined;
    return this.scout.isThreatened(hasJustArrived ? REFUGE_TICKS : WARNING_TICKS) ? undefined : command;
  }

  private plannedCommand(): Command | undefined {
    const command = this.underWay?.plan.commands[this.underWay.ticks++];
    if (command) return command;
    this.hasJustArrived ||= this.underWay !== undefined;
    this.underWay = undefined;
    const way = this.carefulTaps.shift();
    if (!way) return undefined;

    const plan = this.planner.plan(this.planner.orders()?.stepping(way) ?? []);
    if (plan) {
      this.underWay = { plan, ticks: 0, isTapped: true };
    } else {
      this.carefulTaps = [];
      this.hasJustArrived = true;
      this.options.onRefusal(way);
    }
    return this.plannedCommand();
  }

  private wantedSpeed(): number {
    const { underWay } = this;
    if (!underWay) return this.keys.runTicks > UNHURRIED_TICKS && !this.isEnemyNear() ? SPEEDS.heldArrow : 1;
    const { path } = underWay.plan;
    const [here, soon] = [path[underWay.ticks - 1], path[underWay.ticks + UNHURRIED_TICKS]];
    if (!soon) return 1;
    return soon.x === here?.x && soon.y === here.y ? SPEEDS.plannedWait : SPEEDS.plannedWalk;
  }

  private isEnemyNear(): boolean {
    const { hero, enemies } = this.game.stage;
    return enemies.some(({ isFixture, x, y }) => !isFixture && Math.hypot(x - hero.x, y - hero.y) < ENEMY_NEAR_PX);
  }
}

/** It gets there in the end, so that the speed is steady again. */
function easedToward(wanted: number, speed: number): number {
  return Math.abs(wanted - speed) < LEAST_SPEED_GAP ? wanted : speed + (wanted - speed) * EASING;
}
