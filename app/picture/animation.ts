import type { GameController } from '../game/control/game-controller.ts';
import { isStuckInBlock } from '../game/control/next-step.ts';
import type { GameEvent } from '../game/events.ts';
import { cycleFrame } from '../game/frames.ts';
import type { Point } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { actorsOf } from './actors.ts';
import { BodyMotion, type SeenEvent } from './body-motion.ts';
import { bubbleOf, type Saying } from './bubble.ts';
import { FIRST_MOMENT, type Moment, momentAfter, momentShowing } from './moment.ts';
import { RobotActor, type RobotRemark } from './robot-actor.ts';
import { roomOf, WHOLE_BOARD } from './room.ts';
import { cornerOf, inCell, type Sprite } from './sprite.ts';

/** Something to be heard, or to throw up particles, in this tick of the screen. */
export type Cue = SeenEvent | RobotRemark | { readonly type: 'door-waited' };

/** What stands between Ricky and the win, and needs saying in words too. */
export type Mishap = 'robot-smashed' | 'robot-lost' | 'stuck-in-block' | 'door-waits';

/** The robot is a step behind him for a moment in every cell that he walks, and the door must not flicker with that. */
const MISSED_AFTER_TICKS = 20;

/** Follows a game, and says what is on the board in each tick of the screen. It needs no screen itself. */
export class Animation {
  moment: Moment = FIRST_MOMENT;

  private readonly bodies = new BodyMotion();
  private readonly robot = new RobotActor();
  /** How and where the robot was seen to go. After a jump to a moment without it, that may not be known. */
  private robotEnd: { readonly type: 'robot-smashed' | 'robot-lost'; readonly cell: Cell } | undefined;
  private missingTicks = 0;
  private wasDoorWaiting = false;
  private room = WHOLE_BOARD;

  constructor(private readonly game: GameController) {
    this.update([]);
  }

  get mishap(): Mishap | undefined {
    if (this.game.outcome !== 'playing') return undefined;
    if (this.isRobotGone) return this.robotEnd?.type ?? 'robot-lost';
    if (this.moment.isHeroStuck) return 'stuck-in-block';
    return this.isWaitingAtDoor ? 'door-waits' : undefined;
  }

  /** Call it after every tick of the rules, and every jump to another moment. */
  update(events: readonly GameEvent[]): void {
    const { game, bodies } = this;
    const { stage } = game;
    if (stage !== this.moment.stage) {
      this.room = roomOf(stage.level.grid) ?? WHOLE_BOARD;
      this.robotEnd = undefined;
    }
    this.moment = momentAfter(this.moment, game, events);
    if (!bodies.update(stage, events)) return;
    this.robot.jump(bodies.robot, stage, this.moment);
    if (bodies.robot) this.robotEnd = undefined;
    this.missingTicks = Math.min(this.missingTicks, stage.isRobotMissing ? MISSED_AFTER_TICKS : 0);
    this.noteShown();
  }

  /** Call it once in each tick of the screen, whether or not the rules ran one. */
  tick(): Cue[] {
    const { bodies } = this;
    const { stage } = this.game;
    const seen = bodies.tick(stage);
    for (const event of seen) {
      if (event.type === 'robot-smashed' || event.type === 'robot-lost') this.robotEnd = { ...event, type: event.type };
    }
    this.missingTicks = stage.isRobotMissing ? this.missingTicks + 1 : 0;
    this.noteShown();
    this.moment = { ...this.moment, shownTicks: this.moment.shownTicks + 1 };

    const cues: Cue[] = [...seen, ...this.robot.tick(bodies.robot, seen, stage, this.moment)];
    const isDoorWaiting = this.mishap === 'door-waits';
    if (isDoorWaiting && !this.wasDoorWaiting) cues.push({ type: 'door-waited' });
    this.wasDoorWaiting = isDoorWaiting;
    return cues;
  }

  /** Back to front, with Ricky last. Each keeps its index, with a gap while it is unseen. */
  actors(): (Sprite | undefined)[] {
    const { moment, robotEnd } = this;
    const { stage } = this.game;
    const crates = this.bodies.crates.map((crate) => crate && { picture: 'crate', x: crate.x, y: crate.y });
    const wreck = `robot/smashed-${cycleFrame(moment.shownTicks, 30, 2)}`;
    const robot = stage.terrain.hasRobot
      ? [
          ...this.robot.sprites(stage, moment),
          robotEnd?.type === 'robot-smashed' ? inCell(robotEnd.cell, wreck) : undefined,
        ]
      : [];
    return actorsOf(stage, moment, { crates: stage.firstChanges.crates.map((_, index) => crates[index]), robot });
  }

  /** The speech bubbles, which go over everything else. */
  bubbles(): Sprite[] {
    const { moment, robotEnd, isRobotGone } = this;
    const { hero } = this.game.stage;
    const { robot } = this.bodies;
    const over = (speaker: Point, saying: Saying): Sprite => bubbleOf(saying, speaker, this.room, moment.shownTicks);
    const fellFrom = robotEnd?.type === 'robot-lost' && cornerOf({ ...robotEnd.cell, row: robotEnd.cell.row + 1 });
    return [
      ...(this.isWaitingAtDoor ? [over(hero, isRobotGone ? 'robot-gone' : 'robot')] : []),
      ...(robot && this.robot.isCalling ? [over(robot, 'ricky')] : []),
      ...(fellFrom ? [over(fellFrom, 'robot-gone')] : []),
      ...(moment.isHeroStuck ? [over(hero, 'stuck')] : []),
    ];
  }

  private get isRobotGone(): boolean {
    return this.game.stage.terrain.hasRobot && !this.bodies.robot;
  }

  private get isWaitingAtDoor(): boolean {
    const { hero, doors } = this.game.stage;
    return this.moment.isRobotMissed && hero.hasKey && doors.some((door) => hero.touches(door));
  }

  private noteShown(): void {
    const { stage, outcome } = this.game;
    this.moment = {
      ...momentShowing(this.moment, this.bodies.switches),
      isRobotMissed: outcome !== 'won' && this.missingTicks >= MISSED_AFTER_TICKS,
      isHeroStuck: outcome === 'playing' && isStuckInBlock(stage.terrain, stage.hero),
    };
  }
}
