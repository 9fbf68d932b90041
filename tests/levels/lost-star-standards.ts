import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { checkGrid } from '../../app/game/formats/check-grid.ts';
import type { Grid, Level } from '../../app/game/level.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { checkLevel, type LevelCheck } from '../../app/solver/check-level.ts';
import { changesFor, parOf } from '../../app/solver/figures.ts';
import { costOf, type GraphNode, targetOf } from '../../app/solver/graph/edges.ts';
import type { RemainingItems } from '../../app/solver/graph/goal.ts';
import { Reachable } from '../../app/solver/graph/reachable.ts';
import { UNREACHABLE } from '../../app/solver/graph/state-graph.ts';
import { idleThings } from '../../app/solver/idle-things.ts';
import { decide } from '../../app/solver/search/decide.ts';
import { Solver } from '../../app/solver/solver.ts';

const MOST = { parTicks: 90 * TICKS_PER_SECOND, timesCalmPar: 1.5, idleThings: 2 };
/** From this many on, a level must be more than a corridor. */
const PUZZLING_CHANGES = 3;

export interface Inspection {
  readonly check: LevelCheck;
  readonly gemChanges: number | null;
  /** The standards that it fails. */
  readonly faults: readonly string[];
}

/** What every level of The Lost Star is held to. */
export function inspect(level: Level, leastSlackTicks: number): Inspection {
  const check = checkLevel(level);
  const solver = new Solver(level);
  const gems = changesFor(solver, 'gems');
  const parTicks = check.parTicks ?? Number.POSITIVE_INFINITY;
  const standards = {
    tidy: isTidy(level.grid),
    beatable: check.verdict === 'beatable',
    fair: check.fair,
    proven: check.unproven.length === 0,
    slack: (check.slackTicks ?? 0) >= leastSlackTicks,
    'safe start': startsSafely(level),
    par: parTicks < MOST.parTicks,
    'little waiting': parTicks <= MOST.timesCalmPar * (calmParOf(level) ?? 0),
    'fair gems': check.gemParTicks !== null && gems.fair().value,
    'a wrong change loses': (check.changes ?? 0) < PUZZLING_CHANGES || hasWrongChange(solver),
    'few idle things': idleThings(level).length <= MOST.idleThings,
  };
  const faults = Object.entries(standards).flatMap(([name, isMet]) => (isMet ? [] : name));
  return { check, gemChanges: gems.changes.value, faults };
}

function hasWrongChange(solver: Solver): boolean {
  const { heuristic, firstRemaining, newBudget } = solver.problem();
  const { graph, goal } = heuristic;
  const { edges } = graph;
  const canWin = (remaining: RemainingItems, node: GraphNode): boolean =>
    heuristic.costAt(remaining, node) !== UNREACHABLE;
  const reachable = new Reachable(graph, goal, firstRemaining, false, newBudget());
  for (const remaining of reachable.itemSets) {
    for (const node of reachable.nodesWith(remaining)) {
      for (let index = edges.firstOf(node); index < edges.endOf(node) && canWin(remaining, node); index++) {
        if (costOf(edges.at(index), 'changes') > 0 && !canWin(remaining, targetOf(edges.at(index)))) return true;
      }
    }
  }
  return false;
}

/** No warning, such as for a lever that moves nothing. */
export function isTidy(grid: Grid): boolean {
  return checkGrid(grid, () => ({ line: 1, column: 1 })).length === 0;
}

/** He can look at the level for as long as he likes. */
export function startsSafely(level: Level): boolean {
  const game = GameController.forLevel(level);
  const { hero } = game.stage;
  const [x, y] = [hero.x, hero.y];
  playMoves(game, [{ command: 'none', ticks: 60 * TICKS_PER_SECOND }]);
  return game.outcome === 'playing' && hero.x === x && hero.y === y;
}

/** With no moving enemy. */
export function calmParOf(level: Level): number | null {
  return parOf(decide(new Solver(level).problem().withoutMovingEnemies())).value;
}
