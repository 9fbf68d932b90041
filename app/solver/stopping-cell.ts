import type { Cell } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import type { RemainingItems } from './graph/goal.ts';
import { StateGraph, TO_BE_FOUND, UNREACHABLE } from './graph/state-graph.ts';
import type { LevelModel } from './level-model.ts';
import type { Configuration } from './moves/arrangements.ts';
import { COMMAND_COUNT, SLOW, WAIT } from './moves/commands.ts';
import { nearestCell, OFF_BOARD, type Position, positionAt, xOf, yOf } from './moves/positions.ts';
import type { SearchProblem } from './solver.ts';

/** The answer is only for a message, so a large level gets a rough one. */
const BUDGET_STATES = 100_000;
const MOST_TRIED = 20_000;

/** Of the cells in which he can stand with those items remaining, the one nearest to what he needs next. */
export function stoppingCell(
  problem: SearchProblem,
  remaining: RemainingItems,
  reached: Iterable<Configuration>,
): Cell {
  const { model, start, heuristic } = problem;
  const { stage, touches } = model;
  const isWanted = (position: Position): boolean => {
    const touch = touches.at(position);
    return remaining.opensDoors ? touch.doors.length > 0 : heuristic.goal.after(remaining, touch) !== remaining;
  };
  const footholds = footholdsNear(model, reached);

  // Measure along the way that he would go if there were no hazards or, if there is no such way, in a straight line.
  const graph = new StateGraph(model, start, { kind: 'relaxed' }, problem.newBudget(BUDGET_STATES));
  const ticks = graph.costsTo('ticks', (node) => (isWanted(graph.configurationOf(node).position) ? 0 : TO_BE_FOUND));
  const pathLengths = footholds.map(({ arrangement, position }) =>
    graph.costFrom(arrangement, position, 'ticks', (node) => ticks[node] as number),
  );
  const wanted = [...stage.doors, ...stage.keys].filter(({ x, y }) => isWanted(positionAt(x, y)));
  const straightLine = ({ position }: Configuration): number =>
    Math.min(...wanted.map(({ x, y }) => (x - xOf(position)) ** 2 + (y - yOf(position)) ** 2));
  const distances = pathLengths.some((each) => each !== UNREACHABLE) ? pathLengths : footholds.map(straightLine);
  const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return nearestCell((footholds[distances.indexOf(least)] ?? start).position);
}

/** From each configuration, the furthest position in each direction, up to a cell away, at which he can still stand. */
function footholdsNear({ moves, touches }: LevelModel, reached: Iterable<Configuration>): Configuration[] {
  const footholds: Configuration[] = [];
  const seen = new Set<Position>();
  let tried = 0;
  for (const { arrangement, position } of reached) {
    if (tried++ > MOST_TRIED && seen.has(position)) continue;
    seen.add(position);
    const stepFrom = (from: Position, command: number): Position =>
      moves.endOf(moves.ticksFrom(arrangement, from, SLOW), command);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      let [brink, next] = [OFF_BOARD, position];
      for (let px = 0; px < CELL_PX && next >= 0 && next !== brink; px++, next = stepFrom(next, command)) {
        if (stepFrom(next, WAIT) !== next || (next !== position && touches.isHazard(next))) break;
        brink = next;
      }
      if (brink !== OFF_BOARD && (brink !== position || command === WAIT))
        footholds.push({ arrangement, position: brink });
    }
  }
  return footholds;
}
