import { type Command, OPPOSITE } from '../command.ts';
import type { Hero, Stance } from '../elements/hero.ts';
import { BOARD_PX, CELL_PX, LADDER_REACH_PX } from '../rules.ts';
import type { Terrain } from '../terrain.ts';
import type { Emit } from './events.ts';

/** One pixel of movement. */
interface Step {
  readonly dx: number;
  readonly dy: number;
  readonly stance: Stance;
}

const FALL: Step = { dx: 0, dy: 1, stance: 'falling' };
const WALK_LEFT: Step = { dx: -1, dy: 0, stance: 'walking' };
const WALK_RIGHT: Step = { dx: 1, dy: 0, stance: 'walking' };
const CLIMB_UP: Step = { dx: 0, dy: -1, stance: 'climbing' };
const CLIMB_DOWN: Step = { dx: 0, dy: 1, stance: 'climbing' };

export class HeroMoveHandler {
  constructor(
    private readonly terrain: Terrain,
    private readonly emit: Emit,
  ) {}

  /** Moves Ricky through one tick. */
  move(hero: Hero, command: Command): void {
    let stepsTaken = 0;
    for (; stepsTaken < hero.stepsPerTick && hero.y < BOARD_PX; stepsTaken++) {
      const step = this.nextStep(hero, command);
      if (!step) break;
      hero.x += step.dx;
      hero.y += step.dy;
      if (step.dx !== 0) hero.facing = step.dx < 0 ? 'left' : 'right';
      this.changeStance(hero, step.stance);
    }
    if (stepsTaken > 0) hero.movingTicks++;
    else if (!this.isHanging(hero)) this.changeStance(hero, 'standing');
  }

  /** Whether the command itself would move him now; a fall does not count. */
  canMove(hero: Hero, command: Command): boolean {
    const step = this.nextStep(hero, command);
    return step !== undefined && step !== FALL;
  }

  private nextStep({ x, y, effect }: Hero, command: Command): Step | undefined {
    if (x % CELL_PX === 0 && !this.isHeld(x / CELL_PX, y)) return FALL;
    switch (effect === 'reversed' ? OPPOSITE[command] : command) {
      case 'left':
        return this.stepAcross(x, y, WALK_LEFT);
      case 'right':
        return this.stepAcross(x, y, WALK_RIGHT);
      case 'up':
        return this.stepAlongLadder(x, y, CLIMB_UP);
      case 'down':
        return this.stepAlongLadder(x, y, CLIMB_DOWN);
      default:
        return undefined;
    }
  }

  private isHeld(column: number, y: number): boolean {
    const row = Math.ceil(y / CELL_PX);
    return this.terrain.isLadder(column, row) || (y % CELL_PX === 0 && this.terrain.hasFloor(column, row));
  }

  private stepAcross(x: number, y: number, walk: Step): Step | undefined {
    if (x % CELL_PX !== 0) return walk;
    const nearestRow = Math.round(y / CELL_PX);
    if (this.terrain.isSolid(x / CELL_PX + walk.dx, nearestRow)) return undefined;
    if (y % CELL_PX === 0) return walk;
    return nearestRow * CELL_PX < y ? CLIMB_UP : CLIMB_DOWN;
  }

  private stepAlongLadder(x: number, y: number, climb: Step): Step | undefined {
    if (y % CELL_PX !== 0) return climb;
    const nearestColumn = Math.round(x / CELL_PX);
    const offsetPx = nearestColumn * CELL_PX - x;
    if (Math.abs(offsetPx) > LADDER_REACH_PX || !this.canClimb(nearestColumn, y / CELL_PX, climb)) return undefined;
    if (offsetPx === 0) return climb;
    return offsetPx < 0 ? WALK_LEFT : WALK_RIGHT;
  }

  private canClimb(column: number, row: number, climb: Step): boolean {
    const { terrain } = this;
    const hasLadder = terrain.isLadder(column, row) || (climb === CLIMB_DOWN && terrain.isLadder(column, row + 1));
    return hasLadder && !terrain.isSolid(column, row + climb.dy);
  }

  /** Stopped partway through a climb, with no ground under his feet. */
  private isHanging({ x, y, stance }: Hero): boolean {
    if (stance !== 'climbing') return false;
    const [column, row] = [x / CELL_PX, y / CELL_PX];
    return y % CELL_PX !== 0 || (this.terrain.isLadder(column, row) && !this.terrain.isSolid(column, row + 1));
  }

  private changeStance(hero: Hero, stance: Stance): void {
    if (hero.stance === stance) return;
    if (stance === 'falling') this.emit({ type: 'started-falling' });
    if (hero.stance === 'falling') this.emit({ type: 'landed' });
    hero.stance = stance;
  }
}
