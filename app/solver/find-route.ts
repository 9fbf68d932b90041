import { BestCase } from './best-case.ts';
import type { Budget } from './limits.ts';
import type { Puzzle } from './puzzle.ts';
import type { Safety } from './safety.ts';
import { type Route, Sweep } from './sweep.ts';

/** Rough timings find most routes that need a well-timed pickup, for a small part of the cost of trying all. */
const ROUGH_TIMING_TICKS = 40;

export type Search =
  | { readonly result: 'won'; readonly route: Route }
  /** `reached` is by node. */
  | { readonly result: 'lost'; readonly reached: Uint8Array }
  | { readonly result: 'unknown' };

/** Settles a puzzle by the cheapest search that can. */
export function findRoute(puzzle: Puzzle, safety: Safety, budget: Budget): Search {
  const quick = new Sweep(puzzle, safety, 'at-once', budget);
  const quickRoute = quick.run();
  if (quickRoute) return { result: 'won', route: quickRoute };
  if (budget.isSpent) return { result: 'unknown' };

  const lost: Search = { result: 'lost', reached: quick.reached };
  if (!quick.hasMetPickup || new BestCase(puzzle, safety, budget).isProvenLost()) return lost;

  for (const timing of [ROUGH_TIMING_TICKS, 1]) {
    const route = new Sweep(puzzle, safety, timing, budget).run();
    if (route) return { result: 'won', route };
  }
  return budget.isSpent ? { result: 'unknown' } : lost;
}
