import type { Command } from '../game/command.ts';
import { HeroMoveHandler } from '../game/control/hero-move-handler.ts';
import type { TimedEffect } from '../game/effects.ts';
import { Hero } from '../game/elements/hero.ts';
import type { Cell } from '../game/level.ts';
import { BOARD_CELLS, BOARD_PX, CELL_PX, type STEPS_PER_TICK } from '../game/rules.ts';
import type { Terrain } from '../game/terrain.ts';

export const COMMANDS = ['none', 'left', 'right', 'up', 'down'] as const satisfies Command[];
export const COMMAND_COUNT = COMMANDS.length;
/** The index of `none`. */
export const WAIT = 0;

/** In place of a spot: off the bottom of the board. */
export const NOWHERE = -1;
export const START_SPOT = 0;

export type Pace = keyof typeof STEPS_PER_TICK;

export function paceUnder(effect: TimedEffect | null): Pace {
  return effect === 'fast' || effect === 'slow' ? effect : 'normal';
}

/** Numbers the spots, the pixel positions that ground and ladders let Ricky get to, and tabulates his moves. */
export class MoveTable {
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  private readonly spotsByPlace = new Int16Array(2 * BOARD_CELLS * BOARD_PX).fill(NOWHERE);
  private readonly byPace: Partial<Record<Pace, Int16Array>> = {};
  private readonly handler: HeroMoveHandler;
  private readonly hero: Hero;

  constructor(terrain: Terrain, start: Cell) {
    this.handler = new HeroMoveHandler(terrain, () => {});
    this.hero = new Hero(start);
    this.numberHeroSpot();
    // A slow Ricky stops on every pixel that a quicker one passes, so this finds all the spots.
    this.at('slow');
  }

  get spotCount(): number {
    return this.xs.length;
  }

  /** Where one tick takes him, at `spot * COMMAND_COUNT + command`. */
  at(pace: Pace): Int16Array {
    this.byPace[pace] ??= this.tabulate(pace);
    return this.byPace[pace];
  }

  spotAt(x: number, y: number): number {
    return y < BOARD_PX ? (this.spotsByPlace[placeOf(x, y)] ?? NOWHERE) : NOWHERE;
  }

  isFalling(spot: number): boolean {
    return this.at('slow')[spot * COMMAND_COUNT + WAIT] !== spot;
  }

  nearestCell(spot: number): Cell {
    const row = Math.min(Math.round((this.ys[spot] as number) / CELL_PX), BOARD_CELLS - 1);
    return { column: Math.round((this.xs[spot] as number) / CELL_PX), row };
  }

  /** A stand-in for Ricky at that spot, good until the next call. */
  heroAt(spot: number): Hero {
    this.hero.x = this.xs[spot] as number;
    this.hero.y = this.ys[spot] as number;
    return this.hero;
  }

  private tabulate(pace: Pace): Int16Array {
    const targets: number[] = [];
    this.hero.effect = pace === 'normal' ? null : pace;
    for (let spot = 0; spot < this.spotCount; spot++) {
      for (const command of COMMANDS) {
        this.handler.move(this.heroAt(spot), command);
        targets.push(this.numberHeroSpot());
      }
    }
    return new Int16Array(targets);
  }

  private numberHeroSpot(): number {
    const { x, y } = this.hero;
    const spot = this.spotAt(x, y);
    if (spot !== NOWHERE || y >= BOARD_PX) return spot;
    this.spotsByPlace[placeOf(x, y)] = this.spotCount;
    this.xs.push(x);
    return this.ys.push(y) - 1;
  }
}

/** He is always lined up with a row or a column, so the places are the pixels along those forty lines. */
function placeOf(x: number, y: number): number {
  return y % CELL_PX === 0 ? (y / CELL_PX) * BOARD_PX + x : (BOARD_CELLS + x / CELL_PX) * BOARD_PX + y;
}
