import { type Changes, NO_CHANGES } from '../changes.ts';
import type { Door } from './door.ts';
import type { Enemy } from './enemy.ts';
import type { Gem } from './gem.ts';
import type { Hero } from './hero.ts';
import type { Key } from './key.ts';
import type { Mechanism } from './mechanism.ts';
import type { PickUp } from './pick-up.ts';
import type { Portal } from './portal.ts';
import type { Shooter } from './shooter.ts';
import type { Static } from './static.ts';

/** A level's elements, sorted by what they are. Each adds itself as the level is set up. */
export class Roster {
  readonly heroes: Hero[] = [];
  readonly scenery: Static[] = [];
  readonly mechanisms: Mechanism[] = [];
  readonly portals: Portal[] = [];
  readonly doors: Door[] = [];
  readonly keys: Key[] = [];
  readonly gems: Gem[] = [];
  readonly pickups: PickUp[] = [];
  readonly enemies: Enemy[] = [];
  readonly shooters: Shooter[] = [];
  /** With the bodies where the grid has them, before they settle. */
  changes: Changes = NO_CHANGES;
}
