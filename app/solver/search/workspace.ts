import type { RemainingItems } from '../graph/goal.ts';
import type { Heuristic } from '../graph/heuristic.ts';
import { UNREACHABLE } from '../graph/state-graph.ts';
import type { LevelModel } from '../level-model.ts';
import { NEVER } from '../limits.ts';
import { BLANK, SparseTable } from '../tables/sparse-table.ts';
import type { Filter } from './filters.ts';
import { OpenList } from './open-list.ts';
import { type State, States } from './states.ts';

/** What one search has worked out is kept for the next, until there is this much of it. */
const MOST_KEPT = { states: 200_000, estimates: 1_000_000 };

/** The working memory of a level's searches, which take turns with it. */
export class Workspace {
  readonly states: States;
  readonly open: OpenList;
  /** The closed list. By phase and state, it holds the last tick at which Ricky is known to be able to be there. */
  readonly closed: SparseTable<State>;
  /** The results of `stepsToWin`. */
  private readonly estimates: SparseTable<State>;
  private heuristic: Heuristic | undefined;
  private filter: Filter | undefined;

  constructor(model: LevelModel) {
    this.states = new States(model);
    this.open = new OpenList(model.meter);
    this.closed = new SparseTable(model.meter);
    this.estimates = new SparseTable(model.meter);
  }

  /** Gets ready for searches with this heuristic and filter. States from before the call may no longer be used. */
  prepare({ heuristic, filter }: { readonly heuristic: Heuristic; readonly filter?: Filter }): void {
    const isFull = this.states.count > MOST_KEPT.states || this.estimates.size > MOST_KEPT.estimates;
    const resetsStates = isFull || filter !== this.filter;
    if (resetsStates) this.states.reset(filter);
    if (resetsStates || heuristic !== this.heuristic) this.estimates.clear();
    this.heuristic = heuristic;
    this.filter = filter;
  }

  /** The heuristic's value in one-pixel steps, which do not depend on his pace. `NEVER` where he cannot win. */
  stepsToWin(remaining: RemainingItems, state: State): number {
    const known = this.estimates.get(remaining.id, state);
    if (known !== BLANK) return known;
    const heuristic = this.heuristic as Heuristic;
    const at = this.states.configurationOf(state);
    const isAllowed = this.filter?.mayStillWin?.(this.states.memoryOf(state), remaining, at) ?? true;
    const ticks = isAllowed ? heuristic.costFrom(remaining, at.arrangement, at.position) : UNREACHABLE;
    const steps = ticks === UNREACHABLE ? NEVER : ticks * heuristic.graph.macroMoves.pace;
    this.estimates.set(remaining.id, state, steps);
    return steps;
  }
}
