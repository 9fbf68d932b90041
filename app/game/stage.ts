import { Door } from './elements/door.ts';
import { Enemy } from './elements/enemy.ts';
import { Hero } from './elements/hero.ts';
import { Key } from './elements/key.ts';
import { PickUp } from './elements/pick-up.ts';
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
  readonly pickups: readonly PickUp[];
  readonly shooters: readonly Shooter[];
  /** Those of the grid, and then what they throw. */
  readonly enemies: readonly Enemy[];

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

    const [hero] = all(Hero);
    if (!hero) throw new RangeError('A level needs a start.');
    this.hero = hero;
    this.terrain = new Terrain(all(Static));
    this.doors = all(Door);
    this.keys = all(Key);
    this.pickups = all(PickUp).filter(({ effect }) => effect);
    this.shooters = all(Shooter);
    this.enemies = [...all(Enemy), ...all(Enemy).flatMap(({ projectiles }) => projectiles)];
  }
}
