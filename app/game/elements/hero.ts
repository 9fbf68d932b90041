import type { TimedEffect } from '../effects.ts';
import type { Cell } from '../level.ts';
import { CELL_PX, RESPAWN_SAFE_TICKS, STEPS_PER_TICK } from '../rules.ts';
import { Character } from './character.ts';
import { box } from './element.ts';
import type { Roster } from './roster.ts';

export type Stance = 'standing' | 'walking' | 'climbing' | 'falling' | 'hanging' | 'swinging' | 'riding' | 'pushing';

export class Hero extends Character {
  /** Whether the keys that he holds open the doors. */
  hasKey = false;
  effect: TimedEffect | null = null;
  effectTicksLeft = 0;
  /** Counts down after a lost life. */
  safeTicksLeft = 0;

  stance: Stance = 'standing';
  /** Ticks in which he moved: the clock of his animation. */
  movingTicks = 0;

  constructor(home: Cell) {
    super(home, box(4, 2, 12, 18));
  }

  /** The nearest one, a half going right or down. */
  get cell(): Cell {
    return { column: Math.round(this.x / CELL_PX), row: Math.round(this.y / CELL_PX) };
  }

  get stepsPerTick(): number {
    return STEPS_PER_TICK[this.effect === 'fast' || this.effect === 'slow' ? this.effect : 'normal'];
  }

  get isSafeFromEnemies(): boolean {
    return this.safeTicksLeft > 0 || this.effect === 'invincible';
  }

  endEffect(): void {
    this.effect = null;
    this.effectTicksLeft = 0;
  }

  respawn(): void {
    this.x = this.home.column * CELL_PX;
    this.y = this.home.row * CELL_PX;
    this.safeTicksLeft = RESPAWN_SAFE_TICKS;
    this.stance = 'standing';
  }

  addTo(roster: Roster): void {
    roster.heroes.push(this);
  }
}
