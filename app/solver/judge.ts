import { SafeIntervals } from './enemies/safe-intervals.ts';
import { FewestChanges } from './graph/fewest-changes.ts';
import type { RemainingItems } from './graph/goal.ts';
import { Reachable } from './graph/reachable.ts';
import { START_NODE, UNREACHABLE } from './graph/state-graph.ts';
import { NEVER, NO_DEADLINE } from './limits.ts';
import type { Configuration } from './moves/arrangements.ts';
import { nearestCell } from './moves/positions.ts';
import { playRoute } from './routes/play-route.ts';
import { type Answer, decide } from './search/decide.ts';
import { findRoute } from './search/find-route.ts';
import { Relaxation } from './search/relaxation.ts';
import type { Visitor } from './search/safe-interval-search.ts';
import type { SearchProblem } from './solver.ts';
import { stoppingCell } from './stopping-cell.ts';
import { beatable, type Finding, noEarlyWin, unbeatable, unknown } from './verdict.ts';

/** A win in it has been played in the real game. */
export interface Judgement extends Answer {
  readonly finding: Finding;
}

const LOST = { result: 'lost' } as const;

/** The verdict for one seed. */
export function judge(problem: SearchProblem): Judgement {
  // 1. If the state graph has no path to a win, he cannot win even with the enemies standing still.
  if (hasNoPath(problem)) {
    return { problem, search: LOST, finding: stoppedByHazards(problem) ?? stoppedOnGraph(problem) };
  }

  // 2. Search for a win among the moving enemies, and believe it only once the real game agrees.
  const furthest = new Furthest(problem);
  const answer = decide(problem, furthest.noteVisit);
  const { search } = answer;
  if (search.result === 'won') {
    playRoute(answer.problem, search.route);
    return { ...answer, finding: beatable() };
  }

  // 3. Say what stops him, claiming no more than has been proven.
  const hazardsAlone = stoppedByHazards(problem);
  if (hazardsAlone) return { problem, search: LOST, finding: hazardsAlone };
  const cell = nearestCell(furthest.position);
  if (search.result === 'unknown') return { ...answer, finding: unknown() };
  if (search.result === 'late') return { ...answer, finding: noEarlyWin(answer.problem.deadlineTick, cell) };
  const isLostAnyway =
    problem.deadlineTick === NO_DEADLINE ||
    (problem.passesHazards && findRoute(problem.withoutMovingEnemies()).result === 'lost');
  if (isLostAnyway) return { ...answer, finding: stoppedOnGraph(problem) };
  return { ...answer, finding: unbeatable('blocked-by-enemies', cell, problem.model.level) };
}

/** Keeps the position nearest to a win, of those at which the search finds that he can stand. */
class Furthest {
  position: Configuration['position'];
  private stepsToWin = NEVER;

  constructor(private readonly problem: SearchProblem) {
    this.position = problem.start.position;
  }

  readonly noteVisit: Visitor = (state, { remaining, pace }) => {
    const { workspace } = this.problem;
    const stepsToWin = workspace.states.canWait(state, pace) ? workspace.stepsToWin(remaining, state) : NEVER;
    if (stepsToWin >= this.stepsToWin) return;
    this.stepsToWin = stepsToWin;
    this.position = workspace.states.positionOf(state);
  };
}

function hasNoPath({ heuristic, firstRemaining, newBudget }: SearchProblem): boolean {
  if (!heuristic.graph.isComplete) return false;
  if (heuristic.costAt(firstRemaining, START_NODE) === UNREACHABLE) return true;
  if (heuristic.isExact || heuristic.graph.options.kind !== 'exact') return false;
  // With many items the heuristic is only a lower bound, so a search of the graph must settle it.
  const { value, isProven } = new FewestChanges(heuristic, firstRemaining).least(newBudget());
  return value === null && isProven;
}

/** Where he can be invincible, the state graph lets him through every spike. The relaxation knows that it wears off. */
function stoppedByHazards(problem: SearchProblem): Finding | undefined {
  if (!problem.passesHazards) return undefined;
  const calm = problem.withoutMovingEnemies();
  const relaxation = new Relaxation(calm, new SafeIntervals(calm.timetable));
  if (relaxation.run(calm.newBudget()) !== 'lost') return undefined;
  const remaining = fewestOf(relaxation.reached.keys(), problem.firstRemaining);
  const reached = [...(relaxation.reached.get(remaining) ?? [])].map((state) =>
    calm.workspace.states.configurationOf(state),
  );
  const reason = remaining.opensDoors ? 'door-unreachable' : 'key-unreachable';
  return unbeatable(reason, stoppingCell(problem, remaining, reached), problem.model.level);
}

function stoppedOnGraph(problem: SearchProblem): Finding {
  const { heuristic, firstRemaining, passesHazards } = problem;
  const { graph, goal } = heuristic;
  const budget = problem.newBudget();
  const reachable = new Reachable(graph, goal, firstRemaining, passesHazards, budget);
  const remaining = fewestOf(reachable.itemSets, firstRemaining);
  function* reached(): Generator<Configuration> {
    for (const node of reachable.nodesWith(remaining)) yield graph.configurationOf(node);
  }
  // If the budget ran out, blame the door: it is proven in any case that he cannot bring the keys there.
  const isKeyOutOfReach = !remaining.opensDoors && (!budget.isSpent || !heuristic.canReachEach(firstRemaining));
  const reason = isKeyOutOfReach ? 'key-unreachable' : 'door-unreachable';
  return unbeatable(reason, stoppingCell(problem, remaining, reached()), problem.model.level);
}

function fewestOf(sets: Iterable<RemainingItems>, first: RemainingItems): RemainingItems {
  return [...sets].reduce((fewest, set) => (set.count < fewest.count ? set : fewest), first);
}
