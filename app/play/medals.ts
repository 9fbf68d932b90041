import { TICKS_PER_SECOND } from '../game/rules.ts';
import { MEDALS, type Medal } from '../profile/documents.ts';

/** Par is a machine's time, so even gold allows a tenth more, and half a second for a hand's reactions. */
const PERCENT_OF_PAR: Readonly<Record<Medal, number>> = { gold: 110, silver: 140, bronze: 200 };
const REACTION_TICKS = TICKS_PER_SECOND / 2;

export function medalTicks(medal: Medal, parTicks: number): number {
  return Math.floor((parTicks * PERCENT_OF_PAR[medal]) / 100) + REACTION_TICKS;
}

export function medalFor(ticks: number, parTicks: number | null): Medal | null {
  return (parTicks !== null && MEDALS.find((medal) => ticks <= medalTicks(medal, parTicks))) || null;
}
