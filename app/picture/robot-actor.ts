import { cycleFrame } from '../game/frames.ts';
import type { Point } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { CELL_PX, TICKS_PER_SECOND } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import { CRATE, FIRM } from '../game/traits.ts';
import type { SeenEvent } from './body-motion.ts';
import type { Moment } from './moment.ts';
import type { Sprite } from './sprite.ts';
import type { Placement } from './track.ts';

/** The robot has something to say. `voice` is in sounds/. */
export interface RobotRemark {
  readonly type: 'robot-spoke';
  readonly voice: 'robot-call' | 'robot-glad' | 'robot-carry';
  readonly cell: Cell;
}

type Mood = 'moving' | 'carrying' | 'left-behind' | 'on-another-floor' | 'content' | 'glad' | 'sorry';
type Look = readonly [pose: string, antenna: string];

const SQUASH_TICKS = 8;
const GLAD_TICKS = 40;
/** It calls soon after it is left, and then now and again. Only the first call is heard, since a player may think for minutes. */
const CALL = { afterTicks: 24, forTicks: 80, everyTicks: 7 * TICKS_PER_SECOND };
const TAPS_AFTER_TICKS = 6 * TICKS_PER_SECOND;
const SLEEPS_AFTER_TICKS = 30 * TICKS_PER_SECOND;
const STRIDE_PX = 10;
/** It stays in its stride between one step and the next, which may come a tick or two later. */
const STRIDE_HOLD_TICKS = 3;
const ANTENNA_PX = 6;

/** Decides how the robot feels, from where it and Ricky are, and so how it looks and what it says. */
export class RobotActor {
  private placement: Placement | undefined;
  private mood: Mood = 'content';
  private moodTicks = 0;
  /** Since Ricky last moved. */
  private quietTicks = 0;
  private hero: Point = { x: 0, y: 0 };
  private squashTicksLeft = 0;
  private gladTicksLeft = 0;
  private strideTicksLeft = 0;
  private hasCalled = false;
  private isFacingLeft = false;

  /** Whether it is calling after him just now. */
  get isCalling(): boolean {
    const ticks = this.moodTicks - CALL.afterTicks;
    return this.mood === 'left-behind' && ticks >= 0 && ticks % CALL.everyTicks < CALL.forTicks;
  }

  /** After a jump to another moment it makes no fuss about what it finds there. */
  jump(placement: Placement | undefined, stage: Stage, moment: Moment): void {
    this.squashTicksLeft = this.gladTicksLeft = 0;
    this.hasCalled = false;
    this.tick(placement, [], stage, moment);
    this.squashTicksLeft = this.quietTicks = this.strideTicksLeft = 0;
    this.hasCalled = this.mood === 'left-behind';
    this.moodTicks = CALL.afterTicks + CALL.forTicks;
  }

  tick(placement: Placement | undefined, seen: readonly SeenEvent[], stage: Stage, moment: Moment): RobotRemark[] {
    this.placement = placement;
    if (!placement) {
      this.mood = 'sorry';
      return [];
    }
    const { x, y } = stage.hero;
    this.quietTicks = x === this.hero.x && y === this.hero.y ? this.quietTicks + 1 : 0;
    this.hero = { x, y };
    this.squashTicksLeft = seen.some(({ type }) => type === 'robot-landed') ? SQUASH_TICKS : this.squashTicksLeft - 1;
    this.gladTicksLeft--;
    this.strideTicksLeft = placement.move?.how === 'walk' ? STRIDE_HOLD_TICKS : this.strideTicksLeft - 1;
    this.turn(placement);

    const mood = moodAt(placement, stage, moment);
    this.moodTicks = mood === this.mood ? this.moodTicks + 1 : 0;
    this.mood = mood;
    const voice = this.react();
    const cell = { column: Math.round(placement.x / CELL_PX), row: Math.round(placement.y / CELL_PX) };
    return voice ? [{ type: 'robot-spoke', voice, cell }] : [];
  }

  /** Its antenna, itself and its snore, each with a gap while it is unseen. */
  sprites({ terrain }: Stage, { shownTicks }: Moment): (Sprite | undefined)[] {
    const { placement, hero, isFacingLeft: mirrored } = this;
    if (!placement) return [undefined, undefined, undefined];
    const isMoving = placement.move !== undefined || this.strideTicksLeft > 0;
    const [pose, antenna] = isMoving ? lookInMotion(placement) : this.lookAtRest(shownTicks);
    const { x, y } = placement;
    const rowAbove = Math.floor((y - ANTENNA_PX) / CELL_PX);
    const isCovered =
      [Math.floor, Math.ceil].some((round) => terrain.has(round(x / CELL_PX), rowAbove, FIRM | CRATE)) ||
      (Math.abs(hero.x - x) < CELL_PX && hero.y < y && y - hero.y < CELL_PX + ANTENNA_PX);
    return [
      isCovered ? undefined : { picture: `robot/antenna-${antenna}`, x, y: y - CELL_PX + dipOf(pose), mirrored },
      { picture: `robot/${pose}`, x, y, mirrored },
      pose === 'asleep' ? { picture: 'marks/idle', x: x + 4, y: y - 8 - cycleFrame(shownTicks, 40, 2) } : undefined,
    ];
  }

  /** It looks where it is going, and otherwise at Ricky. */
  private turn({ x, move }: Placement): void {
    const way = move && move.how !== 'push' ? move.to.column - move.from.column : this.hero.x - x;
    if (way !== 0) this.isFacingLeft = way < 0;
  }

  private react(): RobotRemark['voice'] | undefined {
    const { mood, moodTicks } = this;
    if (mood === 'left-behind' && moodTicks === CALL.afterTicks && !this.hasCalled) {
      this.hasCalled = true;
      return 'robot-call';
    }
    if (mood === 'carrying' && moodTicks === 0) {
      this.squashTicksLeft = SQUASH_TICKS;
      return 'robot-carry';
    }
    if (moodTicks > 0 || !(mood === 'glad' || (mood === 'content' && this.hasCalled))) return undefined;
    this.hasCalled = false;
    this.gladTicksLeft = GLAD_TICKS;
    return 'robot-glad';
  }

  private lookAtRest(shownTicks: number): Look {
    const { mood, moodTicks, quietTicks, squashTicksLeft } = this;
    if (mood === 'carrying') return [squashTicksLeft > 0 ? 'carry-2' : 'carry-1', 'drooping'];
    if (squashTicksLeft > 0) return ['land', 'drooping'];
    if (mood === 'glad' || (mood === 'content' && this.gladTicksLeft > 0)) {
      return cycleFrame(moodTicks, 12, 2) === 1 ? ['cheer-1', 'up'] : ['cheer-2', 'lit'];
    }
    if (this.isCalling) return cycleFrame(moodTicks, 12, 2) === 1 ? ['call-1', 'lit'] : ['call-2', 'up'];
    if (mood === 'sorry' || (mood === 'left-behind' && moodTicks > CALL.afterTicks)) return ['sad', 'drooping'];
    if (quietTicks > SLEEPS_AFTER_TICKS) return ['asleep', 'drooping'];

    const antenna = cycleFrame(shownTicks, 40, 2) === 1 ? 'up' : 'swaying';
    const isTapping = quietTicks > TAPS_AFTER_TICKS && cycleFrame(quietTicks, TAPS_AFTER_TICKS / 3, 3) === 1;
    if (isTapping) return [`wait-${cycleFrame(quietTicks, 12, 2)}`, antenna];
    if (cycleFrame(shownTicks, 7, 29) === 5) return ['blink', antenna];
    if (mood === 'on-another-floor') return [this.hero.y < (this.placement?.y ?? 0) ? 'look-up' : 'look-down', antenna];
    return [`idle-${cycleFrame(shownTicks + 20, 40, 2)}`, antenna];
  }
}

function moodAt({ x, y, move }: Placement, { hero, terrain }: Stage, { outcome }: Moment): Mood {
  if (move) return 'moving';
  if (outcome !== 'playing') return outcome === 'won' ? 'glad' : 'sorry';
  const [across, up] = [Math.abs(hero.x - x), y - hero.y];
  if (across >= 2 * CELL_PX) return 'left-behind';
  if ((across < CELL_PX && up === CELL_PX) || terrain.hasCrate(x / CELL_PX, y / CELL_PX - 1)) return 'carrying';
  return Math.abs(up) > CELL_PX ? 'on-another-floor' : 'content';
}

function lookInMotion({ x, y, move, progress }: Placement): Look {
  switch (move?.how) {
    case 'climb':
      return progress < 0.4 ? ['hop-1', 'drooping'] : ['hop-2', 'trailing'];
    case 'fall':
      return [`fall-${cycleFrame(y, CELL_PX, 2)}`, 'lit'];
    case 'push':
      return ['pushed', 'swaying'];
    default:
      return [`walk-${cycleFrame(x, STRIDE_PX, 4)}`, 'trailing'];
  }
}

/** How far the top of its head is lowered in a pose. */
function dipOf(pose: string): number {
  if (pose === 'land') return 3;
  if (pose === 'asleep') return 2;
  return ['idle-2', 'walk-1', 'walk-3', 'sad', 'cheer-1'].includes(pose) ? 1 : 0;
}
