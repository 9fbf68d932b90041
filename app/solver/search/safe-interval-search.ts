import type { Budget } from '../budget.ts';
import type { Exposure, SafeIntervals } from '../enemies/safe-intervals.ts';
import { endsLevel } from '../graph/goal.ts';
import { GREEDY_TICKS_PER_ITEM } from '../graph/heuristic.ts';
import { NEVER, NO_DEADLINE } from '../limits.ts';
import { COMMAND_COUNT, NORMAL, type Pace, type Route, WAIT } from '../moves/commands.ts';
import type { SearchProblem } from '../solver.ts';
import { NO_COMMAND, NO_NODE, type SearchNode } from './open-list.ts';
import { type Phase, Phases, soonestWinTick } from './phases.ts';
import { PickupRepeats } from './pickup-repeats.ts';
import { NO_STATE, type State } from './states.ts';
import { SteadyState } from './steady-state.ts';

/** `lost`: there is no win at any time. `late`: there is none by the deadline. `unknown`: the budget ran out. */
export type Failure = 'lost' | 'late' | 'unknown';
export type SearchResult = { readonly result: 'won'; readonly route: Route } | { readonly result: Failure };

/** Told of each span of ticks that the search finds Ricky can spend in a state. */
export type Visitor = (state: State, phase: Phase, firstTick: number, lastTick: number) => void;

/** Powers that a relaxation lends him in some states, beyond what his phase allows. */
export interface Powers {
  /** Further ways to take a step. With the enemies frozen, a step takes none of their ticks. */
  gaitsAt(state: State): readonly { readonly pace: Pace; readonly ticks: 0 | 1 }[];
  exposureAt(state: State): Exposure;
}

export interface SearchOptions {
  /**
   * `a-star`, the default, finds the fastest win. `greedy` goes for the next item, so it copes with very many but proves
   * nothing. `uniform-cost` ignores the heuristic, and so also visits the states from which he cannot win.
   */
  readonly order?: 'a-star' | 'greedy' | 'uniform-cost';
  /**
   * How many ticks apart to try taking each pickup. Only 1 is sure to find a route if there is one. By default he takes each
   * as soon as he can, and states that differ only in which pickups are gone count as the same.
   */
  readonly pickupSpacingTicks?: number;
  /** Also expands the nodes that are too late to win, so that a steady state can prove that no later win exists. */
  readonly looksForSteadyState?: boolean;
  /** A goal in place of a win, for the `uniform-cost` order. It is told whether he has come to an open door. */
  readonly isGoal?: (state: State, phase: Phase, firstTick: number, isLevelOver: boolean) => boolean;
  readonly powers?: Powers;
  readonly onVisit?: Visitor;
}

/**
 * A* over safe intervals (safe-interval path planning, SIPP). Ricky can wait where he stands until an enemy comes, so of all
 * his arrivals in one safe interval only the earliest matters. A node therefore covers a span of ticks, not a single one.
 * The problem supplies the goal, the heuristic and the filter.
 */
export class SafeIntervalSearch {
  /** Until he meets a pickup, the search is exact whatever its spacing. */
  hasMetPickup = false;
  private hasMetDeadline = false;
  private readonly phases: Phases;
  private readonly repeats: PickupRepeats;
  private readonly steadyState: SteadyState | undefined;

  /** The problem's workspace must have been prepared for it. */
  constructor(
    private readonly problem: SearchProblem,
    private readonly safe: SafeIntervals,
    private readonly options: SearchOptions = {},
  ) {
    this.phases = new Phases(problem);
    this.repeats = new PickupRepeats(problem, safe.timetable);
    this.steadyState = options.looksForSteadyState ? new SteadyState(problem, safe.timetable) : undefined;
  }

  run(budget: Budget): SearchResult {
    const { phases } = this;
    const { workspace, heuristic, start, deadlineTick } = this.problem;
    const { open, closed, states } = workspace;
    open.clear();
    closed.clear();
    this.add(states.startingAt(start), phases.first, 0, 0, NO_NODE, NO_COMMAND);

    while (!budget.isSpent) {
      // Step 1. Take the node that could lead to the soonest win.
      const node = open.take();
      if (node === NO_NODE) {
        const isFinal = !this.hasMetDeadline || deadlineTick === NO_DEADLINE || this.steadyState?.isReached;
        return { result: isFinal ? 'lost' : 'late' };
      }

      // Step 2. Goal test. The heuristic never overestimates, so the first win that is taken is the fastest.
      const touch = states.touchAt(open.state(node));
      const before = phases.all[open.phaseId(node)] as Phase;
      const remaining = heuristic.goal.after(before.remaining, touch);
      const isLevelOver = endsLevel(remaining, touch);
      const isGoal = this.options.isGoal?.(open.state(node), before, open.firstTick(node), isLevelOver);
      if (isGoal ?? (isLevelOver && remaining.count === 0)) return { result: 'won', route: this.routeTo(node) };
      if (isLevelOver) continue;

      // Step 3. Take what he touches, and expand the node.
      if (phases.takesPickup(before, touch)) this.takePickup(node, before);
      else this.expand(node, phases.afterTouching(before, touch, open.firstTick(node)));
    }
    return { result: 'unknown' };
  }

  private expand(node: SearchNode, phase: Phase): void {
    const { workspace, deadlineTick } = this.problem;
    const { open, closed, states } = workspace;
    const { powers, onVisit } = this.options;
    const state = open.state(node);
    const firstTick = open.firstTick(node);

    // Step 4. Duplicate detection. Nodes for one state are taken in order of time, so an earlier one covers this one if
    // it could stay as long.
    const row = this.closedRowOf(phase);
    let lastTick = open.lastTick(node);
    if (lastTick <= closed.get(row, state)) return;

    // Step 5. Let him wait to the end of the safe interval, of his effect or of the search, whichever comes first.
    const endTick = Math.min(phase.lastTick, deadlineTick);
    if (states.canWait(state, phase.pace)) {
      const exposure = powers?.exposureAt(state) ?? phase;
      lastTick = Math.min(this.safe.safeUntil(states.positionOf(state), lastTick + 1, exposure), endTick);
    }
    closed.set(row, state, lastTick);
    this.hasMetDeadline ||= lastTick >= deadlineTick;
    this.steadyState?.note(state, phase, firstTick, lastTick);
    onVisit?.(state, phase, firstTick, lastTick);
    if (lastTick === phase.lastTick)
      this.add(state, this.phases.afterEffect(phase), lastTick, lastTick, node, NO_COMMAND);

    // Step 6. Generate the successors. He may set off at any tick of his stay.
    this.step(node, phase, phase.pace, firstTick + 1, Math.min(lastTick + 1, endTick));
    if (!powers) return;
    for (const { pace, ticks } of powers.gaitsAt(state)) {
      this.step(node, phase, pace, firstTick + ticks, Math.min(lastTick + ticks, endTick));
    }
  }

  /** Adds a node for each command, and for each safe interval at its end in which he can arrive between these ticks. */
  private step(node: SearchNode, phase: Phase, pace: Pace, fromTick: number, byTick: number): void {
    const { safe } = this;
    const { open, closed, states } = this.problem.workspace;
    const state = open.state(node);
    const row = this.closedRowOf(phase);
    const idle = states.successor(state, WAIT, pace);
    for (let command = idle === state ? WAIT + 1 : WAIT; command < COMMAND_COUNT; command++) {
      const next = states.successor(state, command, pace);
      // A command that does the same as no command, as in a fall, adds nothing.
      if (next === NO_STATE || (command !== WAIT && next === idle)) continue;
      const closedTick = closed.get(row, next);
      if (byTick <= closedTick) continue;
      const position = states.positionOf(next);
      const exposure = this.options.powers?.exposureAt(next) ?? phase;
      for (let tick = Math.max(fromTick, closedTick + 1); tick <= byTick; tick++) {
        const firstTick = safe.safeFrom(position, tick, exposure);
        if (firstTick > byTick) break;
        tick = Math.min(safe.safeUntil(position, firstTick, exposure), byTick);
        this.add(next, phase, firstTick, tick, node, command);
      }
    }
  }

  /** When he takes a pickup decides when its effect ends, so each tick of taking it leads to a phase of its own. */
  private takePickup(node: SearchNode, before: Phase): void {
    const spacing = this.options.pickupSpacingTicks;
    const { open, states } = this.problem.workspace;
    const [state, tick] = [open.state(node), open.firstTick(node)];
    this.hasMetPickup = true;
    if (spacing) {
      const laterTick = (Math.floor(tick / spacing) + 1) * spacing;
      const lastTick = Math.min(open.lastTick(node), this.repeats.lastNewTick(before, tick));
      if (laterTick <= lastTick) this.add(state, before, laterTick, lastTick, open.parent(node), open.command(node));
    }
    if (this.repeats.isRepeat(before, state, tick)) return;
    this.add(state, this.phases.afterTouching(before, states.touchAt(state), tick), tick, tick, node, NO_COMMAND);
  }

  private add(
    state: State,
    phase: Phase,
    firstTick: number,
    lastTick: number,
    parent: SearchNode,
    command: number,
  ): void {
    const { workspace, deadlineTick } = this.problem;
    const { order } = this.options;
    let priority = firstTick;
    if (order !== 'uniform-cost') {
      priority = soonestWinTick(phase, firstTick, workspace.stepsToWin(phase.remaining, state));
      if (priority === NEVER) return;
      const isPrunedAsLate = priority > deadlineTick && !this.steadyState;
      this.hasMetDeadline ||= isPrunedAsLate;
      if (isPrunedAsLate) return;
    }
    if (order === 'greedy') priority += phase.remaining.count * GREEDY_TICKS_PER_ITEM;
    workspace.open.add(priority, state, phase.id, firstTick, lastTick, parent, command);
  }

  /** Without a spacing, phases that differ only in their pickups share a row, so the search may miss a win. */
  private closedRowOf(phase: Phase): number {
    return this.options.pickupSpacingTicks ? phase.id : phase.coarseId;
  }

  /** Follows the parents back from the win. He waits wherever he can, and passes straight through the other states. */
  private routeTo(win: SearchNode): Route {
    const { open, states } = this.problem.workspace;
    let tick = open.firstTick(win);
    const route = new Uint8Array(tick).fill(WAIT);
    for (let node = win; node !== NO_NODE; node = open.parent(node)) {
      if (states.canWait(open.state(node), NORMAL)) tick = open.firstTick(node);
      if (open.command(node) !== NO_COMMAND) route[--tick] = open.command(node);
    }
    return route;
  }
}
