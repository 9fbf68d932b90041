import type { Point } from '../geometry.ts';
import { Character } from './character.ts';

/** How an enemy's danger goes on in time. The solver's proofs rest on this, and on `placeAt`, alone. */
export interface Rhythm {
  /** Whether it is of a kind that ever leaves its cell. */
  readonly moves: boolean;
  /** From `settledTick` on, the danger of all that one symbol puts on the board repeats this often. Null if never. */
  readonly periodTicks: number | null;
  readonly settledTick: number;
  /** Whether another seed would place it otherwise. */
  readonly isSeeded: boolean;
}

export const UNCHANGING: Rhythm = { moves: false, periodTicks: 1, settledTick: 0, isSeeded: false };

/** What the editor draws of where it strikes: from one place of its picture to another. */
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
   * Puts the enemy where it is after being awake for `ticks`. Nothing else has a say, Ricky least of all,
   * so any moment can be set up directly, in any order.
   */
  abstract placeAt(ticks: number): void;

  /** Its picture in gfx/, once placed at `ticks`. Undefined while it is unseen. */
  abstract pictureAt(ticks: number): string | undefined;

  /** A sound of its own in sounds/, on the tick that it starts. Only those near Ricky are heard. */
  soundAt(_ticks: number): string | undefined {
    return undefined;
  }

  /** A part of the layout: it is the same at every tick. */
  get isFixture(): boolean {
    return !this.rhythm.moves && this.rhythm.periodTicks === 1;
  }
}
