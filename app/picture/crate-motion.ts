import { cellAtIndex, indexOfCell } from '../game/changes.ts';
import type { Hero } from '../game/elements/hero.ts';
import type { GameEvent } from '../game/events.ts';
import type { Point } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import { inCell, type Sprite } from './sprite.ts';

/** It slides at Ricky's own pace, so that he seems to push it. */
const PX_PER_TICK = { slide: 2, firstDrop: 3, dropGain: 0.5, fastestDrop: 8 };

interface Flight {
  /** The cells that it passes, from the one that it left. */
  readonly path: Cell[];
  gonePx: number;
  dropTicks: number;
}

/** In the rules a crate moves at once. This has it slide and drop, and be there before Ricky is. */
export class CrateMotion {
  private flights: Flight[] = [];
  private crates: readonly number[] = [];

  /** After every tick of the rules, and every jump to another moment. */
  update({ changes }: Stage, events: readonly GameEvent[]): void {
    let isExplained = changes.crates === this.crates;
    for (const event of events) {
      if (event.type === 'respawned') this.flights = [];
      if (event.type !== 'crate-moved' && event.type !== 'crate-smashed') continue;
      isExplained = true;
      const flight = this.flights.find(({ path }) => indexOfCell(endOf(path)) === indexOfCell(event.cell));
      if (event.type !== 'crate-moved') this.flights = this.flights.filter((each) => each !== flight);
      else if (flight) flight.path.push(event.to);
      else this.flights.push({ path: [event.cell, event.to], gonePx: 0, dropTicks: 0 });
    }
    if (!isExplained) this.flights = [];
    this.crates = changes.crates;
  }

  /** Once a tick of the screen. Returns the cells in which a crate has just been seen to land. */
  tick(hero: Hero): Cell[] {
    const landings = this.flights.flatMap((flight) => advance(flight, hero));
    this.flights = this.flights.filter(({ path, gonePx }) => gonePx < lengthPxOf(path));
    return landings;
  }

  /** One place for each crate that a life starts with. */
  sprites({ firstChanges }: Stage): (Sprite | undefined)[] {
    const awaited = new Set(this.flights.map(({ path }) => indexOfCell(endOf(path))));
    const all = [
      ...this.flights.map((flight) => ({ picture: 'crate', ...pointOf(flight) })),
      ...this.crates.filter((index) => !awaited.has(index)).map((index) => inCell(cellAtIndex(index), 'crate')),
    ];
    return firstChanges.crates.map((_, place) => all[place]);
  }
}

function advance(flight: Flight, hero: Hero): Cell[] {
  const { path, gonePx } = flight;
  const legBefore = Math.floor(gonePx / CELL_PX);
  const isDrop = (leg: number): boolean => (path[leg + 1]?.row ?? 0) > (path[leg] as Cell).row;
  flight.dropTicks = isDrop(legBefore) ? flight.dropTicks + 1 : 0;
  const { slide, firstDrop, dropGain, fastestDrop } = PX_PER_TICK;
  const ownPx = flight.dropTicks > 0 ? Math.min(firstDrop + dropGain * flight.dropTicks, fastestDrop) : slide;
  const leftPx = lengthPxOf(path) - gonePx;
  flight.gonePx += Math.min(Math.max(ownPx, leftPx / (ticksToReach(hero, path) + 1)), leftPx);

  const passed = path.slice(legBefore + 1, Math.floor(flight.gonePx / CELL_PX) + 1);
  return passed.filter(({ row }, at) => row < BOARD_CELLS && isDrop(legBefore + at) && !isDrop(legBefore + at + 1));
}

/** The fewest ticks in which he could touch it where it ends. There is no hurry for one that follows him. */
function ticksToReach({ x, y, stepsPerTick }: Hero, path: readonly Cell[]): number {
  const [end, before] = [endOf(path), path.at(-2) as Cell];
  const [across, down] = [x - end.column * CELL_PX, y - end.row * CELL_PX];
  const isFollowing = across * (end.column - before.column) + down * (end.row - before.row) >= CELL_PX;
  const gapPx = Math.max(Math.abs(across), Math.abs(down), CELL_PX) - CELL_PX;
  return isFollowing ? Number.POSITIVE_INFINITY : Math.floor(gapPx / stepsPerTick);
}

function pointOf({ path, gonePx }: Flight): Point {
  const leg = Math.floor(gonePx / CELL_PX);
  const [from, to, px] = [path[leg] as Cell, path[leg + 1] as Cell, Math.round(gonePx - leg * CELL_PX)];
  return {
    x: from.column * CELL_PX + (to.column - from.column) * px,
    y: from.row * CELL_PX + (to.row - from.row) * px,
  };
}

function lengthPxOf(path: readonly Cell[]): number {
  return (path.length - 1) * CELL_PX;
}

function endOf(path: readonly Cell[]): Cell {
  return path.at(-1) as Cell;
}
