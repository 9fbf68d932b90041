import { isRobotBeside } from './bodies.ts';
import { bitAt, type Changes, hasBit } from './changes.ts';
import type { Door } from './elements/door.ts';
import type { Enemy } from './elements/enemy.ts';
import type { Gem } from './elements/gem.ts';
import { Hero } from './elements/hero.ts';
import type { Key } from './elements/key.ts';
import type { Mechanism } from './elements/mechanism.ts';
import type { PickUp } from './elements/pick-up.ts';
import type { Portal } from './elements/portal.ts';
import { Roster } from './elements/roster.ts';
import type { Shooter } from './elements/shooter.ts';
import { KINDS } from './elements/table.ts';
import { cellsWith, type Level } from './level.ts';
import { Machinery } from './machinery.ts';
import { siteOf } from './site-of.ts';
import { Terrain } from './terrain.ts';

/** A level set up for play with one seed: its elements, and its two clocks. */
export class Stage {
  readonly terrain: Terrain;
  readonly hero: Hero;
  readonly doors: readonly Door[];
  readonly keys: readonly Key[];
  readonly gems: readonly Gem[];
  readonly mechanisms: readonly Mechanism[];
  readonly portals: readonly Portal[];
  readonly pickups: readonly PickUp[];
  readonly shooters: readonly Shooter[];
  /** Those of the grid, and then what they throw. */
  readonly enemies: readonly Enemy[];
  /** How each life starts: nothing changed, and everything settled. */
  readonly firstChanges: Changes;

  ticks = 0;
  /** The ticks for which the enemies have been awake: a freeze holds this back. */
  enemyTicks = 0;

  constructor(
    readonly level: Level,
    readonly seed: number,
  ) {
    const site = siteOf(level, seed);
    const roster = new Roster();
    for (const { symbol, make } of KINDS) {
      for (const home of cellsWith(level.grid, symbol)) make(home, site)?.addTo(roster);
    }

    const { trial } = level;
    const hero = trial ? new Hero(trial.cell) : roster.heroes[0];
    if (!hero) throw new RangeError('A level needs a start.');
    this.hero = hero;
    this.terrain = new Terrain(level.grid, roster);
    this.doors = roster.doors;
    this.keys = roster.keys;
    this.gems = roster.gems;
    this.mechanisms = roster.mechanisms;
    this.portals = roster.portals;
    this.pickups = roster.pickups;
    this.shooters = roster.shooters;
    this.enemies = [...roster.enemies, ...roster.enemies.flatMap(({ projectiles }) => projectiles)];

    this.changes = { ...roster.changes, keys: trial?.hasKey ? bitAt(this.keys.length) - 1n : 0n };
    new Machinery(this.terrain, () => {}).settle(hero);
    this.firstChanges = this.changes;
  }

  get changes(): Changes {
    return this.terrain.changes;
  }

  /** The terrain, the keys, the gems and `hero.hasKey` all follow from it. */
  set changes(changes: Changes) {
    this.terrain.changes = changes;
    for (const [index, key] of this.keys.entries()) key.taken = hasBit(changes.keys, index);
    for (const [index, gem] of this.gems.entries()) gem.taken = hasBit(changes.gems, index);
    this.hero.hasKey = changes.keys !== 0n && (this.level.keys !== 'all' || this.keys.every(({ taken }) => taken));
  }

  /** Whether another seed could make a difference. */
  get hasChance(): boolean {
    return this.pickups.some(({ isNamed }) => !isNamed) || this.enemies.some(({ rhythm }) => rhythm.isSeeded);
  }

  /** Whether he could not go through a door now, because the level's robot is not beside him. */
  get isRobotMissing(): boolean {
    return this.terrain.hasRobot && !isRobotBeside(this.changes, this.hero.cell);
  }

  get hasMovingEnemies(): boolean {
    return this.enemies.some(({ isFixture }) => !isFixture);
  }

  get keysHeld(): number {
    return this.keys.filter(({ taken }) => taken).length;
  }

  get gemsHeld(): number {
    return this.gems.filter(({ taken }) => taken).length;
  }
}
