import { indexOfCell } from '../../game/changes.ts';
import { isSameCell } from '../../game/level.ts';
import { TICKS_PER_SECOND } from '../../game/rules.ts';
import { SafeIntervals } from '../../solver/enemies/safe-intervals.ts';
import { NORMAL, type Route, SLOW } from '../../solver/moves/commands.ts';
import { nearestCell } from '../../solver/moves/positions.ts';
import { SafeIntervalSearch, type SearchOptions } from '../../solver/search/safe-interval-search.ts';
import type { SearchProblem } from '../../solver/solver.ts';
import type { CellGraph } from './cell-graph.ts';
import { type Itinerary, type Manner, progressIn } from './itinerary.ts';

/** A place that no enemy comes to for this long is out of their way, since no patrol takes longer to come round. */
export const REFUGE_TICKS = 15 * TICKS_PER_SECOND;
/** The longest that one order keeps him waiting for enemies. */
const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;
/** The search runs between two frames. */
const BUDGET_STATES = 100_000;

interface Standard extends Manner {
  readonly slackTicks: number;
  /** After he has arrived, he must be able to reach a place that is safe for this long. */
  readonly refugeTicks: number;
}

const COMFORTABLE: Standard = {
  slackTicks: 8,
  keepsToWay: true,
  keepsToCells: true,
  mayEscapeByMove: false,
  refugeTicks: REFUGE_TICKS,
};
const TIGHT: Standard = { ...COMFORTABLE, slackTicks: 0, keepsToWay: false, keepsToCells: false };

/** The planner tries these in turn, from the most comfortable route to the barely possible. */
const STANDARDS: readonly Standard[] = [
  COMFORTABLE,
  { ...COMFORTABLE, keepsToWay: false },
  { ...TIGHT, keepsToCells: true },
  TIGHT,
  { ...TIGHT, mayEscapeByMove: true },
  { ...TIGHT, refugeTicks: TICKS_PER_SECOND / 2 },
];

/** A route through the enemies that carries out the itinerary. It goes on from there to a refuge. */
export function timeItinerary(base: SearchProblem, itinerary: Itinerary, graph: CellGraph): Route | undefined {
  const { end } = itinerary.order;
  const deadlineTick = Math.min((itinerary.ticks * NORMAL) / SLOW + PATIENCE_TICKS, base.deadlineTick);
  const endCell = nearestCell(end.position);
  const { workspace, model, timetable } = base;
  const { states } = workspace;
  let cellsAroundEnd: Set<number> | undefined;
  const isAroundEnd = (index: number): boolean => {
    if (index === indexOfCell(endCell)) return true;
    cellsAroundEnd ??= new Set(graph.areaAround(end).map(({ cellIndex }) => cellIndex));
    return cellsAroundEnd.has(index);
  };
  const wantedDoor = model.stage.doors.findIndex(({ home }) => isSameCell(home, endCell));

  for (const standard of STANDARDS) {
    const problem = { ...base, deadlineTick, filter: itinerary.filter(standard) };
    const safe = new SafeIntervals(timetable, standard.slackTicks, true);
    const isGoal: SearchOptions['isGoal'] = (state, phase, tick, isLevelOver) => {
      const [progress, position] = [progressIn(states.memoryOf(state)), states.positionOf(state)];
      if (!itinerary.hasArrived(progress)) {
        return isLevelOver && itinerary.hasPassedAll(progress) && states.touchAt(state).doors.includes(wantedDoor);
      }
      if (isLevelOver) return standard.mayEscapeByMove;
      const isRefuge =
        states.canWait(state, phase.pace) && safe.safeUntil(position, tick, phase) >= tick + standard.refugeTicks;
      return isRefuge && (standard.mayEscapeByMove || isAroundEnd(indexOfCell(nearestCell(position))));
    };
    workspace.prepare(problem);
    const search = new SafeIntervalSearch(problem, safe, { order: 'uniform-cost', isGoal });
    const found = search.run(problem.newBudget(BUDGET_STATES));
    if (found.result === 'won') return found.route;
  }
  return undefined;
}
