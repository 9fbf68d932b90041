import type { Colour } from '../game/changes.ts';
import type { GameEvent } from '../game/control/events.ts';
import type { Outcome } from '../game/control/hero-collision-handler.ts';

/** What the picture needs beyond the stage. Its clock runs on while the rules are held for a death, a win or a key. */
export interface Moment {
  readonly shownTicks: number;
  readonly outcome: Outcome;
  /** These tell when, by that clock, each last happened. */
  readonly outcomeAt: number;
  readonly doorsOpenedAt: number;
  readonly thrownAt: Readonly<Partial<Record<Colour, number>>>;
}

export const FIRST_MOMENT: Moment = {
  shownTicks: 0,
  outcome: 'playing',
  outcomeAt: 0,
  doorsOpenedAt: Number.NEGATIVE_INFINITY,
  thrownAt: {},
};

export function momentAfter(moment: Moment, outcome: Outcome, events: readonly GameEvent[]): Moment {
  const now = moment.shownTicks;
  let next = outcome === moment.outcome ? moment : { ...moment, outcome, outcomeAt: now };
  for (const event of events) {
    if (event.type === 'doors-opened') next = { ...next, doorsOpenedAt: now };
    if (event.type === 'lever-thrown') next = { ...next, thrownAt: { ...next.thrownAt, [event.colour]: now } };
  }
  return next;
}
