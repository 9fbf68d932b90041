import { MAX_SLACK_TICKS } from '../limits.ts';
import { COMMAND_COUNT, NORMAL, WAIT } from '../moves/commands.ts';
import { NOWHERE } from '../moves/places.ts';
import type { Puzzle } from '../puzzle.ts';
import { soonestWinTick } from '../timing/phases.ts';
import { Safety } from '../timing/safety.ts';
import type { Station } from './corridor.ts';
import type { Style } from './polish.ts';

/** Enough to let one more shot go by; and what will do for a draft that already keeps well clear of everything. */
const LEEWAY_TICKS = { full: 130, whenRoomy: 40 };
const ROOMY_SLACK_TICKS = 15;

const FORBIDDEN = Number.POSITIVE_INFINITY;
/** Only settles ties: rather stand than pace about or push at a wall. */
const PRESSING_COST = 1e-4;

/** From the level's start, wins on `winTick` exactly, with few key changes. */
export function fewKeyChanges(puzzle: Puzzle, winTick: number): Style {
  const safety = new Safety(puzzle.timetable);
  return {
    // A drop may be as quick as a ladder that is far from it.
    widthTicks: Number.POSITIVE_INFINITY,
    leewayTicks: LEEWAY_TICKS.full,
    changeCost: () => 1,
    stepCost: (_from, command, to, tick) => {
      // Giving up on whoever is already too late saves much of the work.
      const isLate = soonestWinTick(to.phase, tick, puzzle.workspace.stepsToWin(to.phase.lack, to.spot)) > winTick;
      if (isLate || (to.isWin && tick < winTick)) return FORBIDDEN;
      return command === WAIT ? 0 : PRESSING_COST;
    },
    dangerCost: ({ phase }, place, tick) => (safety.clearanceTicks(place, tick, phase) > 0 ? 0 : FORBIDDEN),
  };
}

/** What a good player would give to avoid each, in ticks. All but the first two are for every tick that it lasts. */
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

/** Keeps the slack of `safety` everywhere, and more wherever that comes cheap. */
export function likeAPlayer(puzzle: Puzzle, safety: Safety): Style {
  const waitingCosts: number[] = [];
  const waitingCost = ({ index, spot }: Station): number => {
    waitingCosts[index] ??= costOfWaitingAt(puzzle, spot);
    return waitingCosts[index];
  };
  return {
    widthTicks: 12,
    leewayTicks: safety.slackTicks >= ROOMY_SLACK_TICKS ? LEEWAY_TICKS.whenRoomy : LEEWAY_TICKS.full,
    changeCost: (heldTicks) =>
      HUMAN_COSTS.keyChange + HUMAN_COSTS.twitch * Math.max(SHORTEST_PRESS_TICKS - heldTicks, 0),
    stepCost: (from, command, to) => {
      if (to.spot !== from.spot) return 1 + HUMAN_COSTS.moving;
      return 1 + waitingCost(to) + (command === WAIT ? 0 : HUMAN_COSTS.pushing);
    },
    dangerCost: ({ phase }, place, tick) => {
      const clearanceTicks = safety.clearanceTicks(place, tick, phase);
      if (clearanceTicks > MAX_SLACK_TICKS) return 0;
      if (clearanceTicks <= safety.slackTicks && safety.safeUntil(place, tick, phase) < tick) return FORBIDDEN;
      const closeness = 1 - clearanceTicks / MAX_SLACK_TICKS;
      return HUMAN_COSTS.closeShave * closeness * closeness;
    },
  };
}

function costOfWaitingAt({ workspace: { spots }, timetable }: Puzzle, spot: number): number {
  if (timetable.isEverDeadly(spots.placeOf(spot))) return HUMAN_COSTS.waitingInTheOpen;
  for (let command = 0; command < COMMAND_COUNT; command++) {
    let near = spot;
    for (let tick = 0; tick < BRINK_TICKS; tick++) {
      near = spots.target(near, command, NORMAL);
      if (near === NOWHERE || timetable.isEverDeadly(spots.placeOf(near))) return HUMAN_COSTS.waitingAtTheBrink;
    }
  }
  return 0;
}
