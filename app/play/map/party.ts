import { cycleFrame, STRIDE_TICKS } from '../../game/frames.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { Sprite } from '../../picture/sprite.ts';
import { type Footstep, routeBetween } from './network.ts';

/** In footsteps. A longer way is walked faster, so that none keeps him waiting. */
const STEPS_AT_A_STROLL = 50;
const PIP_KEEPS_BACK = 10;

class Walker {
  isFacingLeft = false;
  private route: Footstep[] = [];
  private pace = 1;

  constructor(public at: Footstep) {}

  get isWalking(): boolean {
    return this.route.length > 0;
  }

  /** Where no way leads there, he is simply there. */
  headFor(goal: Footstep, barred: ReadonlySet<Footstep>, keepsBack = 0): void {
    const route = routeBetween(this.at, goal, barred) ?? routeBetween(this.at, goal);
    if (!route) this.at = goal;
    this.route = route?.slice(keepsBack) ?? [];
    this.pace = Math.ceil(this.route.length / STEPS_AT_A_STROLL);
  }

  walk(): void {
    const to = this.route.splice(-this.pace)[0];
    if (!to) return;
    if (Math.abs(to.x - this.at.x) > 0.4) this.isFacingLeft = to.x < this.at.x;
    this.at = to;
  }

  arrive(): void {
    while (this.isWalking) this.walk();
  }

  sprite(picture: string, raisedPx = 0): Sprite {
    const [x, y] = [Math.round(this.at.x) - CELL_PX / 2, Math.round(this.at.y) - CELL_PX - raisedPx];
    return { picture, x, y, mirrored: this.isFacingLeft };
  }
}

/** Ricky on the map, and Pip behind him where it comes along. */
export class Party {
  private readonly ricky: Walker;
  private readonly pip: Walker | undefined;

  constructor(start: Footstep, hasPip: boolean) {
    this.ricky = new Walker(start);
    if (!hasPip) return;
    let [before, behind] = [start, start];
    for (let step = 0; step < PIP_KEEPS_BACK; step++) {
      [before, behind] = [behind, behind.neighbours.find((each) => each !== before) ?? behind];
    }
    this.pip = new Walker(behind);
    this.pip.isFacingLeft = behind.x > start.x;
  }

  get isWalking(): boolean {
    return this.ricky.isWalking || !!this.pip?.isWalking;
  }

  /** They go round the `barred` footsteps if they can. */
  headFor(goal: Footstep, barred: ReadonlySet<Footstep>): void {
    this.ricky.headFor(goal, barred);
    this.pip?.headFor(goal, barred, PIP_KEEPS_BACK);
  }

  tick(): void {
    const { ricky, pip } = this;
    ricky.walk();
    // If Ricky turns back, Pip waits for him to pass.
    const isInFront = pip && ricky.isWalking && (routeBetween(pip.at, ricky.at)?.length ?? 0) < PIP_KEEPS_BACK;
    if (!isInFront) pip?.walk();
  }

  arrive(): void {
    this.ricky.arrive();
    this.pip?.arrive();
  }

  /** Back to front. */
  sprites(ticks: number, isCheering: boolean): Sprite[] {
    const { ricky, pip } = this;
    const poseOf = ({ isWalking, at }: Walker, ownTicks: number): string => {
      if (isWalking) return `${at.isOnLadder ? 'climb' : 'walk'}-${cycleFrame(ownTicks, STRIDE_TICKS, 4)}`;
      if (isCheering) return `cheer-${cycleFrame(ownTicks, 12, 2)}`;
      return cycleFrame(ownTicks, 7, 29) === 20 ? 'blink' : `idle-${cycleFrame(ownTicks, 40, 2)}`;
    };
    const hero = ricky.sprite(`ricky/${poseOf(ricky, ticks)}`);
    if (!pip) return [hero];
    const antenna = pip.isWalking ? 'trailing' : isCheering ? 'lit' : 'up';
    const robot = [pip.sprite(`robot/antenna-${antenna}`, CELL_PX - 1), pip.sprite(`robot/${poseOf(pip, ticks + 60)}`)];
    return pip.at.y > ricky.at.y + 2 ? [hero, ...robot] : [...robot, hero];
  }
}
