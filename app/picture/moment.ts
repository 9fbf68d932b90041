import type { Switches } from '../game/changes.ts';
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
  /** Whether the robot has been away from him for long enough for a door to show it. */
  readonly isRobotMissed: boolean;
  readonly isHeroStuck: boolean;
  /** How the switches were lately shown, oldest first. */
  readonly history: readonly { readonly switches: Switches; readonly shownAt: number }[];
}

export const FIRST_MOMENT: Moment = {
  shownTicks: 0,
  outcome: 'playing',
  outcomeAt: 0,
  doorsOpenedAt: Number.NEGATIVE_INFINITY,
  isRobotMissed: false,
  isHeroStuck: false,
  history: [],
};

export function momentAfter(moment: Moment, { outcome, stage }: GameController, events: readonly GameEvent[]): Moment {
  const now = moment.shownTicks;
  let next = stage === moment.stage ? moment : { ...moment, stage, history: [] };
  if (outcome !== next.outcome) next = { ...next, outcome, outcomeAt: now };
  if (events.some(({ type }) => type === 'doors-opened')) next = { ...next, doorsOpenedAt: now };
  return next;
}

export function momentShowing(moment: Moment, switches: Switches): Moment {
  const { history, shownTicks: now } = moment;
  if (switches === history.at(-1)?.switches) return moment;
  const oldest = history.findLastIndex(({ shownAt }) => shownAt <= now - REMEMBERED_TICKS);
  return { ...moment, history: [...history.slice(Math.max(oldest, 0)), { switches, shownAt: now }] };
}

export function switchesShownAt({ history }: Moment, shownTicks: number): Switches | undefined {
  return (history.findLast(({ shownAt }) => shownAt <= shownTicks) ?? history[0])?.switches;
}
