import type { Changes } from '../game/changes.ts';
import type { GameController } from '../game/control/game-controller.ts';
import type { Outcome } from '../game/control/hero-collision-handler.ts';
import type { GameEvent } from '../game/events.ts';
import type { Stage } from '../game/stage.ts';

/** No animation that follows a change lasts longer than this. */
const REMEMBERED_TICKS = 60;

/** What the picture needs beyond the stage. Its clock runs on while the rules are held for a death, a win or a key. */
export interface Moment {
  readonly shownTicks: number;
  readonly outcome: Outcome;
  /** When each of these last happened, by that clock. */
  readonly outcomeAt: number;
  readonly doorsOpenedAt: number;
  readonly stage?: Stage;
  /** The stage's recent states, oldest first. Pictures follow these rather than events, which can cancel out. */
  readonly history: readonly { readonly changes: Changes; readonly shownAt: number }[];
}

export const FIRST_MOMENT: Moment = {
  shownTicks: 0,
  outcome: 'playing',
  outcomeAt: 0,
  doorsOpenedAt: Number.NEGATIVE_INFINITY,
  history: [],
};

export function momentAfter(moment: Moment, { outcome, stage }: GameController, events: readonly GameEvent[]): Moment {
  const now = moment.shownTicks;
  let next = stage === moment.stage ? moment : { ...moment, stage, history: [] };
  if (outcome !== next.outcome) next = { ...next, outcome, outcomeAt: now };
  if (events.some(({ type }) => type === 'doors-opened')) next = { ...next, doorsOpenedAt: now };
  if (stage.changes === next.history.at(-1)?.changes) return next;
  const oldest = next.history.findLastIndex(({ shownAt }) => shownAt <= now - REMEMBERED_TICKS);
  return { ...next, history: [...next.history.slice(Math.max(oldest, 0)), { changes: stage.changes, shownAt: now }] };
}

export function changesShownAt({ history }: Moment, shownTicks: number): Changes | undefined {
  return (history.findLast(({ shownAt }) => shownAt <= shownTicks) ?? history[0])?.changes;
}
