import type { Route } from '../moves/commands.ts';
import { COMMAND_COUNT } from '../moves/commands.ts';
import type { Puzzle } from '../puzzle.ts';
import { Corridor, type Station } from './corridor.ts';

/** What makes one route better than another. A cost of infinity forbids. */
export interface Style {
  /** How far from the draft's path a better route may stray, in ticks of movement. */
  readonly widthTicks: number;
  /** How much earlier or later than the draft it may be. */
  readonly leewayTicks: number;
  /** For letting go of a command that was held so long. */
  changeCost(heldTicks: number): number;
  /** For the step from one station to the next on that tick, apart from any danger. */
  stepCost(from: Station, command: number, to: Station, tick: number): number;
  /** For being at `place` on that tick, having come from `from`. */
  dangerCost(from: Station, place: number, tick: number): number;
}

/** A command held from some tick on, and all that came before it. */
interface Hold {
  readonly command: number;
  readonly afterTick: number;
  readonly previous: Hold | undefined;
}

/** The cheapest ways to be at each station on one tick, by station and then the command being held. */
class Layer {
  readonly costs: Float64Array;
  readonly holds: (Hold | undefined)[];
  stations: Station[] = [];
  /** By station: the last tick on which it was listed. */
  private readonly listedAt: Int32Array;

  constructor(stationCount: number) {
    this.costs = new Float64Array(stationCount * COMMAND_COUNT);
    this.holds = new Array(stationCount * COMMAND_COUNT).fill(undefined);
    this.listedAt = new Int32Array(stationCount).fill(-1);
  }

  /** Returns where the station's costs begin. */
  list(station: Station, tick: number): number {
    const offset = station.index * COMMAND_COUNT;
    if (this.listedAt[station.index] !== tick) {
      this.listedAt[station.index] = tick;
      this.stations.push(station);
      for (let command = 0; command < COMMAND_COUNT; command++) this.costs[offset + command] = Number.POSITIVE_INFINITY;
    }
    return offset;
  }
}

/** The cheapest win near `draft`, which the style must allow. */
export function polish(puzzle: Puzzle, draft: Route, style: Style): Route {
  const corridor = new Corridor(puzzle, draft, style.widthTicks, style.leewayTicks);
  let [now, next] = [new Layer(corridor.stations.length), new Layer(corridor.stations.length)];
  now.list(corridor.start, 0);
  now.costs.fill(0, 0, COMMAND_COUNT);
  for (let command = 0; command < COMMAND_COUNT; command++) {
    now.holds[command] = { command, afterTick: 0, previous: undefined };
  }

  let best = { cost: Number.POSITIVE_INFINITY, route: draft };
  for (let tick = 1; tick <= puzzle.deadlineTick && now.stations.length > 0; tick++) {
    next.stations = [];
    for (const station of now.stations) if (!station.isWin) advance(corridor, style, station, tick, now, next);
    for (const { index, isWin } of next.stations) {
      for (let slot = index * COMMAND_COUNT; isWin && slot < (index + 1) * COMMAND_COUNT; slot++) {
        const cost = next.costs[slot] as number;
        if (cost < best.cost) best = { cost, route: routeOf(next.holds[slot], tick) };
      }
    }
    [now, next] = [next, now];
  }
  return best.route;
}

function advance(corridor: Corridor, style: Style, station: Station, tick: number, now: Layer, next: Layer): void {
  const offset = station.index * COMMAND_COUNT;
  let changedCost = Number.POSITIVE_INFINITY;
  let released: Hold | undefined;
  for (let slot = offset; slot < offset + COMMAND_COUNT; slot++) {
    if ((now.costs[slot] as number) >= changedCost) continue;
    const hold = now.holds[slot] as Hold;
    const cost = (now.costs[slot] as number) + style.changeCost(tick - 1 - hold.afterTick);
    if (cost >= changedCost) continue;
    changedCost = cost;
    released = hold;
  }

  let lastTarget: Station | undefined;
  let dangerCost = 0;
  let stayingDangerCost: number | undefined;
  for (let command = 0; command < COMMAND_COUNT; command++) {
    const target = corridor.step(station, command, tick);
    if (!target) continue;
    if (target === station) {
      stayingDangerCost ??= style.dangerCost(station, station.place, tick);
      dangerCost = stayingDangerCost;
    } else if (target !== lastTarget) {
      dangerCost = style.dangerCost(station, target.place, tick);
    }
    lastTarget = target;

    const heldCost = now.costs[offset + command] as number;
    const cost = Math.min(heldCost, changedCost) + dangerCost + style.stepCost(station, command, target, tick);
    if (cost === Number.POSITIVE_INFINITY) continue;
    const slot = next.list(target, tick) + command;
    if (cost >= (next.costs[slot] as number)) continue;
    next.costs[slot] = cost;
    next.holds[slot] =
      heldCost <= changedCost ? now.holds[offset + command] : { command, afterTick: tick - 1, previous: released };
  }
}

function routeOf(last: Hold | undefined, ticks: number): Route {
  const route = new Uint8Array(ticks);
  let endTick = ticks;
  for (let hold = last; hold; hold = hold.previous) {
    route.fill(hold.command, hold.afterTick, endTick);
    endTick = hold.afterTick;
  }
  return route;
}
