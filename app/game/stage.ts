import { bitAt, type Changes, hasBit, indexOfCell, NO_CHANGES } from './changes.ts';
import { settleCrates } from './crates.ts';
import { Crate } from './elements/crate.ts';
import { Door } from './elements/door.ts';
import { Enemy } from './elements/enemy.ts';
import { Gem } from './elements/gem.ts';
import { Hero } from './elements/hero.ts';
import { Key } from './elements/key.ts';
import { Lever } from './elements/lever.ts';
import { PickUp } from './elements/pick-up.ts';
import { Portal } from './elements/portal.ts';
import { Shooter } from './elements/shooter.ts';
import { Static } from './elements/static.ts';
import { KINDS } from './elements/table.ts';
import { cellsWith, type Level } from './level.ts';
import { siteOf } from './site-of.ts';
import { Terrain } from './terrain.ts';

/** A level set up for play with one seed: its elements, and its two clocks. */
export class Stage {
  readonly terrain: Terrain;
  readonly hero: Hero;
  readonly doors: readonly Door[];
  readonly keys: readonly Key[];
  readonly gems: readonly Gem[];
  readonly levers: readonly Lever[];
  readonly portals: readonly Portal[];
  readonly pickups: readonly PickUp[];
  readonly shooters: readonly Shooter[];
  /** Those of the grid, and then what they throw. */
  readonly enemies: readonly Enemy[];
  /** How each life starts: nothing changed, and the crates settled. */
  readonly firstChanges: Changes;

  ticks = 0;
  /** The ticks for which the enemies have been awake: a freeze holds this back. */
  enemyTicks = 0;

  constructor(
    readonly level: Level,
    readonly seed: number,
  ) {
    const site = siteOf(level, seed);
    const elements = KINDS.flatMap(({ symbol, make }) => cellsWith(level.grid, symbol).map((home) => make(home, site)));
    const all = <Kind>(kind: abstract new (...made: never[]) => Kind): Kind[] =>
      elements.filter((element) => element instanceof kind) as Kind[];

    const { trial } = level;
    const [hero] = trial ? [new Hero(trial.cell)] : all(Hero);
    if (!hero) throw new RangeError('A level needs a start.');
    this.hero = hero;
    this.terrain = new Terrain(level.grid, all(Static));
    this.doors = all(Door);
    this.keys = all(Key);
    this.gems = all(Gem);
    this.levers = all(Lever);
    this.portals = all(Portal);
    this.pickups = all(PickUp).filter(({ effect }) => effect);
    this.shooters = all(Shooter);
    this.enemies = [...all(Enemy), ...all(Enemy).flatMap(({ projectiles }) => projectiles)];

    const keys = trial?.hasKey ? bitAt(this.keys.length) - 1n : 0n;
    this.changes = { ...NO_CHANGES, keys, crates: all(Crate).map(({ home }) => indexOfCell(home)) };
    settleCrates(this.terrain, hero);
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
