import type { Budget } from '../limits.ts';
import type { Route } from '../moves/commands.ts';
import type { Puzzle } from '../puzzle.ts';
import { NO_WAY, START_NODE } from '../regions/chart.ts';
import { Guide } from '../regions/guide.ts';
import { BestCase } from './best-case.ts';
import { Phases, soonestWinTick } from './phases.ts';
import { Safety } from './safety.ts';
import { Sweep, type SweepOptions } from './sweep.ts';

/** Rough timings find most routes that need a well-timed pickup, for a small part of the cost of trying all. */
const ROUGH_TIMING_TICKS = 40;

export interface Win {
  readonly result: 'won';
  readonly route: Route;
  /** Whether it is proven that none on the chart is faster. */
  readonly isFastest: boolean;
}

export type Search = Win | { readonly result: 'lost' | 'unknown' };

/** Settles a puzzle by the cheapest search that can. */
export function findRoute(puzzle: Puzzle, safety: Safety, budget: Budget): Search {
  const sweep = (options: SweepOptions, part = budget): Route | null => new Sweep(puzzle, safety, options).run(part);
  const hasty = puzzle.guide.isExact ? null : sweep({ timing: 'at-once', isHasty: true }, budget.part(0.5));
  if (hasty) return { result: 'won', route: hasty, isFastest: false };

  const quick = new Sweep(puzzle, safety, { timing: 'at-once' });
  const route = quick.run(budget);
  if (route) return { result: 'won', route, isFastest: !quick.hasMetPickup };
  if (quick.hasMetPickup && !new BestCase(puzzle, safety, budget.part(0.5)).isProvenLost()) {
    for (const timing of [ROUGH_TIMING_TICKS, 1]) {
      const timed = sweep({ timing });
      if (timed) return { result: 'won', route: timed, isFastest: timing === 1 };
    }
  }
  return { result: budget.isSpent || soonestUnchartedWin(puzzle) <= puzzle.deadlineTick ? 'unknown' : 'lost' };
}

/** The fastest route, given some route. Where the budget ends first, the fastest that was found. */
export function fastestRoute(puzzle: Puzzle, known: Win, budget: Budget): Win {
  const safety = new Safety(puzzle.timetable);
  const faster = (timing: number, part: Budget): Route | null =>
    new Sweep({ ...puzzle, deadlineTick: known.route.length - 1 }, safety, { timing }).run(part);
  let { route, isFastest } = known;
  if (!isFastest) {
    const part = budget.part(0.75);
    const exact = faster(1, part);
    isFastest = exact !== null || !part.isSpent;
    route = exact ?? (isFastest ? null : faster(ROUGH_TIMING_TICKS, budget)) ?? route;
  }
  return { result: 'won', route, isFastest: isFastest && route.length <= soonestUnchartedWin(puzzle) };
}

/** No route that leaves the chart wins before this tick. */
function soonestUnchartedWin(puzzle: Puzzle): number {
  const { guide, firstLack, passesHazards } = puzzle;
  const { chart, quest } = guide;
  if (chart.isComplete) return Number.POSITIVE_INFINITY;
  const ticks = new Guide(chart, quest, { measure: 'ticks', passesHazards, isHopeful: true }).costAt(
    firstLack,
    START_NODE,
  );
  return ticks === NO_WAY
    ? Number.POSITIVE_INFINITY
    : soonestWinTick(new Phases(puzzle).first, 0, ticks * chart.hops.pace);
}
