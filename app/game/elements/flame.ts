import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { FLAME_BURN_TICKS, FLAME_PERIOD_TICKS, FLAME_SMOKE_TICKS } from '../rules.ts';
import { box } from './element.ts';
import { Enemy, type Rhythm } from './enemy.ts';

export class Flame extends Enemy {
  readonly rhythm: Rhythm = { moves: false, periodTicks: FLAME_PERIOD_TICKS, settledTick: 0, isSeeded: false };
  readonly range = null;
  /** 0 on the tick on which it lights. */
  ticksToLight = 0;
  private readonly lightsAtTick: number;

  constructor(home: Cell, beat: 'on' | 'off') {
    super(home, box(4, 2, 12, 18));
    this.lightsAtTick = beat === 'on' ? FLAME_PERIOD_TICKS - FLAME_BURN_TICKS : 0;
    this.placeAt(0);
  }

  placeAt(ticks: number): void {
    const litTicks = (ticks + FLAME_PERIOD_TICKS - this.lightsAtTick) % FLAME_PERIOD_TICKS;
    this.deadly = litTicks < FLAME_BURN_TICKS;
    this.ticksToLight = (FLAME_PERIOD_TICKS - litTicks) % FLAME_PERIOD_TICKS;
  }

  override soundAt(): string | undefined {
    if (this.ticksToLight === FLAME_SMOKE_TICKS) return 'flame-warning';
    return this.ticksToLight === 0 ? 'flame' : undefined;
  }

  pictureAt(ticks: number): string {
    if (this.deadly) return `flame-${cycleFrame(ticks, 5, 4)}`;
    const smokedTicks = FLAME_SMOKE_TICKS - this.ticksToLight;
    return smokedTicks < 0 ? 'flame-vent' : `flame-smoke-${cycleFrame(smokedTicks, FLAME_SMOKE_TICKS / 3, 3)}`;
  }
}
