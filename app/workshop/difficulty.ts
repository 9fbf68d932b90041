import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { Figures } from '../solver/check-level.ts';
import { MAX_SLACK_TICKS } from '../solver/limits.ts';

/** The parts of a bar in the difficulty chart, from bottom to top. */
export const DEMANDS = ['length', 'timing', 'thinking'] as const;
export type Demands = Readonly<Record<(typeof DEMANDS)[number], number>>;

/** This much par, or this much missing slack, counts as one point. So does one change. */
const POINT = { parTicks: 10 * TICKS_PER_SECOND, slackTicks: 6 };

/** The words for a level's timing, each with the least slack that it stands for. */
const TIMINGS = { easy: MAX_SLACK_TICKS, forgiving: 15, tight: 6, 'very-tight': 0 } as const;
export type Timing = keyof typeof TIMINGS;

export function timingOf(slackTicks: number): Timing {
  return (Object.keys(TIMINGS) as Timing[]).find((timing) => slackTicks >= TIMINGS[timing]) ?? 'very-tight';
}

/** What a level asks of a player, in points. Undefined without a route. */
export function demandsOf({ parTicks, slackTicks, changes }: Figures): Demands | undefined {
  if (parTicks === null) return undefined;
  return {
    length: parTicks / POINT.parTicks,
    timing: (MAX_SLACK_TICKS - (slackTicks ?? 0)) / POINT.slackTicks,
    thinking: changes ?? 0,
  };
}

export function pointsOf(demands: Demands | undefined): number {
  return DEMANDS.reduce((sum, demand) => sum + (demands?.[demand] ?? 0), 0);
}
