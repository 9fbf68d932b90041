import { Character } from './character.ts';

export abstract class Enemy extends Character {
  /** False for a dropper, and for a projectile that is not in the air. */
  deadly = true;

  /**
   * Puts the enemy where it is after being awake for `ticks`. Nothing else has a say, Ricky least of all,
   * so any moment can be set up directly, in any order.
   */
  abstract placeAt(ticks: number): void;
}
