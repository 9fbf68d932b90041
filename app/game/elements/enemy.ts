import type { Point } from '../geometry.ts';
import { Character } from './character.ts';
import type { Roster } from './roster.ts';

/** How an enemy's danger varies with time. The solver knows nothing of an enemy but this and `placeAt`. */
export interface Rhythm {
  /** Whether it is of a kind that ever leaves its cell. */
  readonly moves: boolean;
  /** From `settledTick` on, the enemy and whatever it throws repeat this often. Null if they never repeat. */
  readonly periodTicks: number | null;
  readonly settledTick: number;
  /** Whether another seed would place it otherwise. */
  readonly isSeeded: boolean;
}

export const UNCHANGING: Rhythm = { moves: false, periodTicks: 1, settledTick: 0, isSeeded: false };

/** The line along which it strikes, which the editor draws. Both ends are positions of its picture. */
export interface Range {
  readonly kind: 'beat' | 'fire';
  readonly from: Point;
  readonly to: Point;
}

export abstract class Enemy extends Character {
  /** False for a dropper, and for a projectile that is not in the air. */
  deadly = true;
  /** What it throws. */
  readonly projectiles: Enemy[] = [];
  /** Whether a freeze is drawn on it. */
  readonly takesFrost: boolean = true;

  abstract readonly rhythm: Rhythm;
  abstract readonly range: Range | null;

  /**
   * Puts the enemy where it is after being awake for `ticks`. That never depends on Ricky, so any moment can be set up
   * directly, in any order.
   */
  abstract placeAt(ticks: number): void;

  /** Its picture in gfx/, once placed at `ticks`. Undefined while it is unseen. */
  abstract pictureAt(ticks: number): string | undefined;

  /** A sound of its own in sounds/, on the tick that it starts. Only those near Ricky are heard. */
  soundAt(_ticks: number): string | undefined {
    return undefined;
  }

  /** Whether it is the same at every tick, as spikes and a shooter's body are. */
  get isFixture(): boolean {
    return !this.rhythm.moves && this.rhythm.periodTicks === 1;
  }

  addTo(roster: Roster): void {
    roster.enemies.push(this);
  }
}
