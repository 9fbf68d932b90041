import { type Level, withSymbolAt } from '../game/level.ts';
import { SEED_COUNT } from '../game/rules.ts';
import { COSTS } from './budget.ts';
import { candidateEdits, type Edit } from './candidate-edits.ts';
import { START_NODE, UNREACHABLE } from './graph/state-graph.ts';
import { playRoute } from './routes/play-route.ts';
import { findRoute } from './search/find-route.ts';
import { Solver } from './solver.ts';
import type { Finding } from './verdict.ts';

export const MOST_SUGGESTIONS = 3;

/** For one search of one edited level, and for all the edits of one kind. */
const BUDGET_STATES = { search: 300_000, kind: 3_000_000 };

/** How far the search has come. It is plain data, so a worker can hand over each find and then go on. */
export interface Suggesting {
  readonly found: readonly Edit[];
  readonly isDone: boolean;
  readonly kind: number;
  readonly tried: number;
  readonly spentStates: number;
}

const NOT_BEGUN: Suggesting = { found: [], isDone: false, kind: 0, tried: 0, spentStates: 0 };

type Loss = Pick<Finding, 'verdict' | 'stoppedAt'>;

/** Edits of one cell, each of which makes an unbeatable level beatable. */
export function suggestionsFor(level: Level, loss: Loss): readonly Edit[] {
  let search = NOT_BEGUN;
  while (!search.isDone) search = suggestMore(level, loss, search);
  return search.found;
}

/** Goes on until it has one more, or there is nothing left to try. */
export function suggestMore(level: Level, { verdict, stoppedAt }: Loss, from: Suggesting = NOT_BEGUN): Suggesting {
  if (verdict !== 'unbeatable' || !stoppedAt) return { ...from, isDone: true };
  const kinds = candidateEdits(level, stoppedAt);
  let { kind, tried, spentStates } = from;
  const wins = (edit: Edit): boolean => {
    const solver = new Solver(withEdit(level, edit), { budgetStates: BUDGET_STATES.search });
    const isWon = isWonOnEverySeed(solver);
    spentStates += solver.model.meter.states + COSTS.levelModel;
    return isWon;
  };

  for (; kind < kinds.length; [kind, tried, spentStates] = [kind + 1, 0, 0]) {
    for (const { edit, unless } of kinds[kind]?.slice(tried) ?? []) {
      if (spentStates > BUDGET_STATES.kind) break;
      tried++;
      const isCellTaken = from.found.some(({ column, row }) => column === edit.column && row === edit.row);
      if (isCellTaken || !wins(edit) || (unless && wins(unless))) continue;
      const found = [...from.found, edit];
      return { found, isDone: found.length === MOST_SUGGESTIONS, kind, tried, spentStates };
    }
  }
  return { ...from, isDone: true };
}

export function withEdit(level: Level, { symbol, ...cell }: Edit): Level {
  return { ...level, grid: withSymbolAt(level.grid, cell, symbol) };
}

/** It is quicker than a verdict, since it neither proves nor explains a loss. */
function isWonOnEverySeed(solver: Solver): boolean {
  for (let seed = 1; seed <= (solver.model.stage.hasChance ? SEED_COUNT : 1); seed++) {
    const problem = solver.problem({ seed });
    if (problem.heuristic.costAt(problem.firstRemaining, START_NODE) === UNREACHABLE) return false;
    const search = findRoute(problem);
    if (search.result !== 'won') return false;
    playRoute(problem, search.route);
  }
  return true;
}
