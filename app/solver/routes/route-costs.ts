import { SafeIntervals } from '../enemies/safe-intervals.ts';
import { MAX_SLACK_TICKS } from '../limits.ts';
import { COMMAND_COUNT, NORMAL, WAIT } from '../moves/commands.ts';
import { soonestWinTick } from '../search/phases.ts';
import { NO_STATE, type State } from '../search/states.ts';
import type { SearchProblem } from '../solver.ts';
import type { Waypoint } from './corridor.ts';
import type { RouteCosts } from './smooth.ts';

/** The full leeway lets one more shot go by. Less will do for a draft that already keeps well clear of the enemies. */
const LEEWAY_TICKS = { full: 130, whenRoomy: 40 };
const ROOMY_SLACK_TICKS = 15;

const NOT_ALLOWED = Number.POSITIVE_INFINITY;
/** It only breaks ties, so that he stands still rather than paces about or pushes at a wall. */
const PRESSING_COST = 1e-4;

/** From the level's start, wins on `winTick` exactly, with few key changes. */
export function fewKeyChanges(problem: SearchProblem, winTick: number): RouteCosts {
  const safe = new SafeIntervals(problem.timetable);
  return {
    // A drop may be as quick as a ladder that is far from it.
    widthTicks: Number.POSITIVE_INFINITY,
    leewayTicks: LEEWAY_TICKS.full,
    keyChangeCost: () => 1,
    stepCost: (_from, command, to, tick) => {
      // Dropping the routes that can no longer win in time saves much of the work.
      const isLate =
        soonestWinTick(to.phase, tick, problem.workspace.stepsToWin(to.phase.remaining, to.state)) > winTick;
      if (isLate || (to.isWin && tick < winTick)) return NOT_ALLOWED;
      return command === WAIT ? 0 : PRESSING_COST;
    },
    dangerCost: ({ phase }, position, tick) => (safe.clearanceTicks(position, tick, phase) > 0 ? 0 : NOT_ALLOWED),
  };
}

/** How many ticks a good player would give up to avoid each of these. All but the first two are charged every tick. */
const HUMAN_COSTS = {
  keyChange: 25,
  /** For each tick by which a press is shorter than `SHORTEST_PRESS_TICKS`. */
  twitch: 12,
  moving: 0.3,
  /** Holding a key that does nothing. */
  pushing: 0.4,
  /** Where an enemy comes, or within a few pixels of it. */
  waitingInTheOpen: 1.2,
  waitingAtTheBrink: 0.6,
  /** At the least clearance; it falls away to nothing at the greatest slack. */
  closeShave: 5,
} as const;
const SHORTEST_PRESS_TICKS = 8;
const BRINK_TICKS = 3;

/** Keeps the slack of `safe` everywhere, and more wherever that comes cheap. */
export function likeAPlayer(problem: SearchProblem, safe: SafeIntervals): RouteCosts {
  const waitingCosts: number[] = [];
  const waitingCost = ({ index, state }: Waypoint): number => {
    waitingCosts[index] ??= costOfWaitingAt(problem, state);
    return waitingCosts[index];
  };
  return {
    widthTicks: 12,
    leewayTicks: safe.slackTicks >= ROOMY_SLACK_TICKS ? LEEWAY_TICKS.whenRoomy : LEEWAY_TICKS.full,
    keyChangeCost: (heldTicks) =>
      HUMAN_COSTS.keyChange + HUMAN_COSTS.twitch * Math.max(SHORTEST_PRESS_TICKS - heldTicks, 0),
    stepCost: (from, command, to) => {
      if (to.state !== from.state) return 1 + HUMAN_COSTS.moving;
      return 1 + waitingCost(to) + (command === WAIT ? 0 : HUMAN_COSTS.pushing);
    },
    dangerCost: ({ phase }, position, tick) => {
      const clearanceTicks = safe.clearanceTicks(position, tick, phase);
      if (clearanceTicks > MAX_SLACK_TICKS) return 0;
      if (clearanceTicks <= safe.slackTicks && safe.safeUntil(position, tick, phase) < tick) return NOT_ALLOWED;
      const closeness = 1 - clearanceTicks / MAX_SLACK_TICKS;
      return HUMAN_COSTS.closeShave * closeness * closeness;
    },
  };
}

function costOfWaitingAt({ workspace: { states }, timetable }: SearchProblem, state: State): number {
  if (timetable.isEverDeadly(states.positionOf(state))) return HUMAN_COSTS.waitingInTheOpen;
  for (let command = 0; command < COMMAND_COUNT; command++) {
    let near = state;
    for (let tick = 0; tick < BRINK_TICKS; tick++) {
      near = states.successor(near, command, NORMAL);
      if (near === NO_STATE || timetable.isEverDeadly(states.positionOf(near))) return HUMAN_COSTS.waitingAtTheBrink;
    }
  }
  return 0;
}
