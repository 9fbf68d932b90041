import { GameController, type GameSnapshot } from '../game/control/game-controller.ts';
import { HeroCollisionHandler } from '../game/control/hero-collision-handler.ts';
import { Scoreboard } from '../game/control/scoreboard.ts';
import type { TimedEffect } from '../game/effects.ts';
import type { Hero } from '../game/elements/hero.ts';
import type { Level } from '../game/level.ts';
import { Arrivals } from './arrivals.ts';
import { CoverPool } from './covers.ts';
import { Layout } from './layout.ts';
import { HORIZON_TICKS } from './limits.ts';
import { Timetable } from './timetable.ts';

/** A level with one seed, from one moment. The searches count ticks from that moment. */
export interface Puzzle {
  readonly layout: Layout;
  readonly timetable: Timetable;
  /** The same with only spikes and shooters' bodies. */
  readonly fixtures: Timetable;
  readonly hero: Readonly<Hero>;
  readonly startSpot: number;
  /** The last tick on which a win counts. */
  readonly deadlineTick: number;
  /** By pickup: its effect, or null where taking it cannot change where Ricky gets to. */
  readonly effects: readonly (TimedEffect | null)[];
  /** Working memory, for one search at a time. */
  readonly arrivals: Arrivals;
  readonly coverPool: CoverPool;
  /** The real game, at that moment. */
  readonly newGame: () => GameController;
}

/** Returns what makes the puzzle for each seed. They share all that does not depend on it. */
export function puzzlesOf(level: Level, from?: GameSnapshot): (seed: number) => Puzzle {
  const layout = new Layout(level);
  const { moves, stage } = layout;
  const enemyTicks = from?.enemyTicks ?? 0;
  const fixtures = new Timetable(
    moves,
    stage.enemies.filter(({ isFixture }) => isFixture),
    enemyTicks,
  );
  const patrols = stage.enemies.filter(({ isFixture, rhythm }) => !isFixture && !rhythm.isSeeded);
  const unseeded = new Timetable(moves, patrols, enemyTicks, fixtures);
  const arrivals = new Arrivals();
  const coverPool = new CoverPool(moves.spotCount);

  return (seed) => {
    const newGame = (): GameController => {
      const game = GameController.forLevel(level, seed);
      if (from) game.restore({ ...from, levelIndex: 0, seed });
      return game;
    };
    const { stage: start, outcome } = newGame();
    if (outcome === 'died') new HeroCollisionHandler(start, new Scoreboard(0, 0), () => {}).respawn();

    const { hero, pickups, enemies } = start;
    const seeded = enemies.filter(({ rhythm }) => rhythm.isSeeded);
    const timetable = seeded.length > 0 ? new Timetable(moves, seeded, enemyTicks, unseeded) : unseeded;
    const effects = pickups.map(({ taken, effect }) => (taken || effect === 'extra-life' ? null : effect));
    // Reversed keys are undone when a route is played, so they matter only for the effect that they replace.
    const isPlain = [hero.effect, ...effects].every((effect) => effect === null || effect === 'reversed');
    const startSpot = moves.spotAt(hero.x, hero.y);
    return {
      layout,
      timetable,
      fixtures,
      hero,
      startSpot,
      deadlineTick: HORIZON_TICKS,
      effects: isPlain ? [] : effects,
      arrivals,
      coverPool,
      newGame,
    };
  };
}
