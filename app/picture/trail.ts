import type { GameController } from '../game/control/game-controller.ts';
import { isCountedChange } from '../game/events.ts';
import { commandsOf, type Move } from '../game/formats/moves.ts';
import { clamp, type Point } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { BOARD_PX, CELL_PX } from '../game/rules.ts';
import type { Sprite } from './sprite.ts';

const STEPS_PER_DOT = 4;
const DIGIT = { widthPx: 5, heightPx: 9 };

/** A place on a route, with the ticks on which he comes and goes, counted from the route's start. */
export interface Stop extends Point {
  readonly fromTick: number;
  readonly untilTick: number;
}

/** Where a route takes Ricky, and what he changes on the way. */
export interface Trail {
  readonly stops: readonly Stop[];
  /** In order, as `changes` counts them. */
  readonly changes: readonly Cell[];
}

/** Plays the moves into `game`. */
export function trailOf(game: GameController, moves: readonly Move[]): Trail {
  const { hero } = game.stage;
  const stops: Stop[] = [{ x: hero.x, y: hero.y, fromTick: 0, untilTick: 0 }];
  const changes: Cell[] = [];
  const stopListening = game.subscribe({
    update: (_, events) => changes.push(...events.filter(isCountedChange).map(({ cell }) => cell)),
  });
  let tick = 0;
  for (const command of commandsOf(moves)) {
    game.step(command);
    tick++;
    const last = stops.at(-1) as Stop;
    if (last.x === hero.x && last.y === hero.y) stops[stops.length - 1] = { ...last, untilTick: tick };
    else stops.push({ x: hero.x, y: hero.y, fromTick: tick, untilTick: tick });
  }
  stopListening();
  return { stops, changes };
}

/** For the stops from one index up to another. A dot stays where it is, whatever the stretch. */
export function dotsOf({ stops }: Trail, from = 1, to = stops.length): Sprite[] {
  return stops
    .slice(from, to)
    .filter((_, index) => (from + index) % STEPS_PER_DOT === 0)
    .map(({ x, y }) => ({ picture: 'particles/route-dot', x, y }));
}

/** The dots, and over them the changes, numbered from 1. Numbers in one cell stand one above another. */
export function spritesOfTrail(trail: Trail): Sprite[] {
  const numbers = trail.changes.flatMap(({ column, row }, index) => {
    const earlier = trail.changes.slice(0, index).filter((each) => each.column === column && each.row === row).length;
    const digits = [...String(index + 1)];
    const left = Math.min(column * CELL_PX, BOARD_PX - digits.length * DIGIT.widthPx - 1);
    const y = clamp(row * CELL_PX + (earlier - 0.5) * (DIGIT.heightPx - 1), 0, BOARD_PX - DIGIT.heightPx);
    return digits.map((digit, place) => ({ picture: `marks/digit-${digit}`, x: left + place * DIGIT.widthPx, y }));
  });
  return [...dotsOf(trail), ...numbers];
}
