import type { Route } from '../moves/commands.ts';
import { COMMAND_COUNT } from '../moves/commands.ts';
import type { Position } from '../moves/positions.ts';
import type { SearchProblem } from '../solver.ts';
import { Corridor, type Waypoint } from './corridor.ts';

/** What makes one route better than another. A cost of infinity forbids. */
export interface RouteCosts {
  /** How far from the draft's path a better route may stray, in ticks of movement. */
  readonly widthTicks: number;
  /** How much earlier or later than the draft it may be. */
  readonly leewayTicks: number;
  /** For letting go of a command that was held so long. */
  keyChangeCost(heldTicks: number): number;
  /** For the step from one waypoint to the next on that tick, apart from any danger. */
  stepCost(from: Waypoint, command: number, to: Waypoint, tick: number): number;
  /** For being at `position` on that tick, having come from `from`. */
  dangerCost(from: Waypoint, position: Position, tick: number): number;
}

/** A command held from some tick on, and all that came before it. */
interface Hold {
  readonly command: number;
  readonly afterTick: number;
  readonly previous: Hold | undefined;
}

/** The cheapest ways to be at each waypoint on one tick, by waypoint and then the command being held. */
class Layer {
  readonly costs: Float64Array;
  readonly holds: (Hold | undefined)[];
  waypoints: Waypoint[] = [];
  /** By waypoint: the last tick on which it was listed. */
  private readonly listedAt: Int32Array;

  constructor(waypointCount: number) {
    this.costs = new Float64Array(waypointCount * COMMAND_COUNT);
    this.holds = new Array(waypointCount * COMMAND_COUNT).fill(undefined);
    this.listedAt = new Int32Array(waypointCount).fill(-1);
  }

  /** Returns where the waypoint's costs begin. */
  list(waypoint: Waypoint, tick: number): number {
    const offset = waypoint.index * COMMAND_COUNT;
    if (this.listedAt[waypoint.index] !== tick) {
      this.listedAt[waypoint.index] = tick;
      this.waypoints.push(waypoint);
      for (let command = 0; command < COMMAND_COUNT; command++) this.costs[offset + command] = Number.POSITIVE_INFINITY;
    }
    return offset;
  }
}

/** Path smoothing by dynamic programming over ticks: the cheapest win near `draft`, which the costs must allow. */
export function smooth(problem: SearchProblem, draft: Route, costs: RouteCosts): Route {
  const corridor = new Corridor(problem, draft, costs.widthTicks, costs.leewayTicks);
  let [now, next] = [new Layer(corridor.waypoints.length), new Layer(corridor.waypoints.length)];
  now.list(corridor.start, 0);
  now.costs.fill(0, 0, COMMAND_COUNT);
  for (let command = 0; command < COMMAND_COUNT; command++) {
    now.holds[command] = { command, afterTick: 0, previous: undefined };
  }

  let best = { cost: Number.POSITIVE_INFINITY, route: draft };
  for (let tick = 1; tick <= problem.deadlineTick && now.waypoints.length > 0; tick++) {
    next.waypoints = [];
    for (const waypoint of now.waypoints) if (!waypoint.isWin) advance(corridor, costs, waypoint, tick, now, next);
    for (const { index, isWin } of next.waypoints) {
      for (let slot = index * COMMAND_COUNT; isWin && slot < (index + 1) * COMMAND_COUNT; slot++) {
        const cost = next.costs[slot] as number;
        if (cost < best.cost) best = { cost, route: routeOf(next.holds[slot], tick) };
      }
    }
    [now, next] = [next, now];
  }
  return best.route;
}

function advance(
  corridor: Corridor,
  costs: RouteCosts,
  waypoint: Waypoint,
  tick: number,
  now: Layer,
  next: Layer,
): void {
  const offset = waypoint.index * COMMAND_COUNT;
  let changedCost = Number.POSITIVE_INFINITY;
  let released: Hold | undefined;
  for (let slot = offset; slot < offset + COMMAND_COUNT; slot++) {
    if ((now.costs[slot] as number) >= changedCost) continue;
    const hold = now.holds[slot] as Hold;
    const cost = (now.costs[slot] as number) + costs.keyChangeCost(tick - 1 - hold.afterTick);
    if (cost >= changedCost) continue;
    changedCost = cost;
    released = hold;
  }

  let lastTarget: Waypoint | undefined;
  let dangerCost = 0;
  let stayingDangerCost: number | undefined;
  for (let command = 0; command < COMMAND_COUNT; command++) {
    const target = corridor.step(waypoint, command, tick);
    if (!target) continue;
    if (target === waypoint) {
      stayingDangerCost ??= costs.dangerCost(waypoint, waypoint.position, tick);
      dangerCost = stayingDangerCost;
    } else if (target !== lastTarget) {
      dangerCost = costs.dangerCost(waypoint, target.position, tick);
    }
    lastTarget = target;

    const heldCost = now.costs[offset + command] as number;
    const cost = Math.min(heldCost, changedCost) + dangerCost + costs.stepCost(waypoint, command, target, tick);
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
