import { type Command, OPPOSITE } from '../command.ts';
import type { Hero, Stance } from '../elements/hero.ts';
import type { Emit } from '../events.ts';
import { Machinery, type StepWatcher } from '../machinery.ts';
import { BOARD_PX, CELL_PX } from '../rules.ts';
import type { Terrain } from '../terrain.ts';
import { CRATE, ROBOT } from '../traits.ts';
import { canWalk, nextStep, type Step } from './next-step.ts';

/** Where a step ends, and what it changes, depends only on his position, his effect and the terrain. */
export class HeroMoveHandler {
  private readonly machinery: Machinery;

  constructor(
    private readonly terrain: Terrain,
    private readonly emit: Emit,
    watch?: StepWatcher,
  ) {
    this.machinery = new Machinery(terrain, emit, watch);
  }

  /** Moves Ricky through one tick. */
  move(hero: Hero, command: Command): void {
    let stepsTaken = 0;
    while (stepsTaken < hero.stepsPerTick && this.step(hero, command)) stepsTaken++;
    if (stepsTaken > 0) hero.movingTicks++;
    else this.changeStance(hero, this.stanceAtRest(hero, meant(hero, command)));
  }

  /** Takes one of a tick's one-pixel steps. False if nothing happened; a push may happen without moving him. */
  step(hero: Hero, command: Command): boolean {
    const { terrain } = this;
    const { x, y } = hero;
    const step = y < BOARD_PX ? nextStep(terrain, hero, meant(hero, command)) : undefined;
    if (!step) return false;

    this.changeStance(hero, this.stanceFor(hero, step));
    if (step.kind === 'walk' || step.kind === 'push') hero.facing = step.dx < 0 ? 'left' : 'right';
    if (step.kind === 'push') this.machinery.push(hero, step.dx);
    const dx = step.kind === 'push' && !canWalk(terrain, x, y, step.dx) ? 0 : step.dx;
    hero.x += dx;
    hero.y += step.dy;
    this.machinery.finishStep(hero, dx, step.dy);
    return true;
  }

  /** Whether the command itself would move him now; a fall or a ride does not count. */
  canMove(hero: Hero, command: Command): boolean {
    const kind = nextStep(this.terrain, hero, meant(hero, command))?.kind;
    return kind !== undefined && kind !== 'fall' && kind !== 'ride';
  }

  /** Falling or riding, whatever is pressed. */
  isCarried(hero: Hero): boolean {
    return nextStep(this.terrain, hero, 'none') !== undefined;
  }

  private stanceFor(hero: Hero, { kind, dx }: Step): Stance {
    switch (kind) {
      case 'fall':
      case 'let-go':
        return 'falling';
      case 'ride':
        return 'riding';
      case 'climb':
        return 'climbing';
      case 'push':
        return 'pushing';
      case 'walk': {
        // The crate has gone a whole cell at once, and he follows through.
        const isFollowing = hero.stance === 'pushing' && hero.x % CELL_PX !== 0 && dx < 0 === (hero.facing === 'left');
        if (isFollowing) return 'pushing';
        return this.isOnRope(hero) ? 'swinging' : 'walking';
      }
    }
  }

  private stanceAtRest(hero: Hero, command: Command): Stance {
    const { terrain } = this;
    const { x, y, stance, facing } = hero;
    const column = Math.round(x / CELL_PX);
    const row = y / CELL_PX;
    if (y % CELL_PX !== 0) return stance === 'climbing' ? stance : 'standing';
    if (stance === 'climbing' && terrain.isLadder(column, row) && !terrain.isSolid(column, row + 1)) return stance;
    if (this.isOnRope(hero)) return 'hanging';
    const leans = command === facing && terrain.has(column + (facing === 'left' ? -1 : 1), row, CRATE | ROBOT);
    return leans ? 'pushing' : 'standing';
  }

  /** Lined up with a row, with nothing but a rope to hold him. */
  private isOnRope({ x, y }: Hero): boolean {
    const { terrain } = this;
    const row = y / CELL_PX;
    const left = Math.floor(x / CELL_PX);
    const right = Math.ceil(x / CELL_PX);
    if (!terrain.isRope(left, row) && !terrain.isRope(right, row)) return false;
    const nearest = Math.round(x / CELL_PX);
    const stands = (column: number): boolean => terrain.hasFloor(column, row) || terrain.isLadder(column, row);
    return terrain.isRope(nearest, row) ? !stands(nearest) : !stands(left) && !stands(right);
  }

  private changeStance(hero: Hero, stance: Stance): void {
    const before = hero.stance;
    if (before === stance) return;
    hero.stance = stance;
    if (stance === 'falling') this.emit({ type: 'started-falling' });
    if (hangs(stance) && !hangs(before)) this.emit({ type: 'rope-caught', cell: hero.cell });
    else if (before === 'falling') this.emit({ type: 'landed' });
    if (stance === 'riding') this.emit({ type: 'belt-boarded', cell: hero.cell });
  }
}

function meant({ effect }: Hero, command: Command): Command {
  return effect === 'reversed' ? OPPOSITE[command] : command;
}

function hangs(stance: Stance): boolean {
  return stance === 'hanging' || stance === 'swinging';
}
