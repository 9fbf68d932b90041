import type { Layout } from '../layout.ts';
import { NEVER } from '../limits.ts';
import { NO_WAY } from '../regions/chart.ts';
import type { Guide } from '../regions/guide.ts';
import type { Lack } from '../regions/quest.ts';
import { BLANK, Sheets } from '../tables/sheets.ts';
import { Arrivals } from './arrivals.ts';
import { Spots } from './spots.ts';

/** What one search has worked out serves the next, until there is this much of it. */
const MOST_KEPT = { spots: 200_000, steps: 1_000_000 };

/** The working memory of a level's timed searches, which take turns with it. */
export class Workspace {
  readonly spots: Spots;
  readonly arrivals: Arrivals;
  /** By phase and spot: the last tick at which Ricky is known to be able to be there. */
  readonly covers: Sheets;
  /** By lack and spot, for one guide. */
  private readonly steps: Sheets;
  private guide: Guide | undefined;

  constructor(layout: Layout) {
    this.spots = new Spots(layout);
    this.arrivals = new Arrivals(layout.meter);
    this.covers = new Sheets(layout.meter);
    this.steps = new Sheets(layout.meter);
  }

  /** Spots from before this may no longer be used. */
  beginSearch(guide: Guide): void {
    const isFull = this.spots.count > MOST_KEPT.spots || this.steps.size > MOST_KEPT.steps;
    if (isFull) this.spots.clear();
    if (isFull || guide !== this.guide) this.steps.clear();
    this.guide = guide;
    this.arrivals.clear();
    this.covers.clear();
  }

  /** The fewest one-pixel steps to a win by the search's guide, or `NEVER`. */
  stepsToWin(lack: Lack, spot: number): number {
    const known = this.steps.get(lack.id, spot);
    if (known !== BLANK) return known;
    const guide = this.guide as Guide;
    const ticks = guide.costFrom(lack, this.spots.arrangementOf(spot), this.spots.placeOf(spot));
    const steps = ticks === NO_WAY ? NEVER : ticks * guide.chart.hops.pace;
    this.steps.set(lack.id, spot, steps);
    return steps;
  }
}
