import { pickupEffect } from './chance.ts';
import { Door } from './elements/door.ts';
import { Dropper } from './elements/dropper.ts';
import type { Enemy } from './elements/enemy.ts';
import { Hero } from './elements/hero.ts';
import { Key } from './elements/key.ts';
import { PickUp } from './elements/pick-up.ts';
import { Shooter } from './elements/shooter.ts';
import { Still } from './elements/still.ts';
import { Walker } from './elements/walker.ts';
import { type Cell, cellsWith, type GridSymbol, type Level, SYMBOLS } from './level.ts';
import { BARREL_CYCLE_TICKS } from './rules.ts';
import { Terrain } from './terrain.ts';

/** A level set up for play with one seed: its elements, and its two clocks. */
export class Stage {
  readonly terrain: Terrain;
  readonly hero: Hero;
  readonly doors: readonly Door[];
  readonly keys: readonly Key[];
  readonly pickups: readonly PickUp[];
  readonly shooters: readonly Shooter[];
  /** Spikes, walkers, shooters and what they throw. */
  readonly enemies: readonly Enemy[];

  ticks = 0;
  /** The ticks for which the enemies have been awake: a freeze holds this back. */
  enemyTicks = 0;

  constructor(
    readonly level: Level,
    readonly seed: number,
  ) {
    const cells = (symbol: GridSymbol): Cell[] => cellsWith(level.grid, symbol);
    const [start] = cells(SYMBOLS.start);
    if (!start) throw new RangeError('A level needs a start.');

    this.terrain = new Terrain(level.grid);
    this.hero = new Hero(start);
    this.doors = cells(SYMBOLS.door).map((cell) => new Door(cell));
    this.keys = cells(SYMBOLS.key).map((cell) => new Key(cell));
    this.pickups = cells(SYMBOLS.pickup).map((cell) => new PickUp(cell, pickupEffect(seed, cell)));
    this.shooters = [
      ...cells(SYMBOLS.shootsLeft).map((cell) => new Shooter(cell, 'left')),
      ...cells(SYMBOLS.shootsRight).map((cell) => new Shooter(cell, 'right')),
      ...cells(SYMBOLS.dropper).map(
        (cell, index, all) => new Dropper(cell, seed, Math.floor((index * BARREL_CYCLE_TICKS) / all.length)),
      ),
    ];
    this.enemies = [
      ...cells(SYMBOLS.spikes).map((cell) => new Still(cell)),
      ...cells(SYMBOLS.walker).map((cell) => new Walker(cell, this.beatEnd(cell, -1), this.beatEnd(cell, 1))),
      ...this.shooters,
      ...this.shooters.flatMap((shooter) => shooter.projectiles),
    ];
  }

  /** The last column that a walker reaches going one way from his cell. */
  private beatEnd({ column, row }: Cell, way: -1 | 1): number {
    if (!this.terrain.hasFloor(column, row)) return column;
    const isOpen = (next: number): boolean =>
      !this.terrain.isSolid(next, row) &&
      this.terrain.hasFloor(next, row) &&
      !TURNS_A_WALKER.has(this.level.grid[row]?.[next]);
    let end = column;
    while (isOpen(end + way)) end += way;
    return end;
  }
}

const TURNS_A_WALKER: ReadonlySet<string | undefined> = new Set([
  SYMBOLS.spikes,
  SYMBOLS.shootsLeft,
  SYMBOLS.shootsRight,
  SYMBOLS.dropper,
]);
