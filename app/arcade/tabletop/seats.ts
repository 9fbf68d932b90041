import { t } from '../../text/catalogue.ts';
import { shownName } from '../../text/default-names.ts';
import type { Game, GameTypes, Seat } from './game.ts';

export const HUMAN = 'human';
export const CORRESPONDENT = 'correspondent';
export const LONGEST_NAME = 40;

export function whoMayPlay<T extends GameTypes>({ strategy }: Game<T>): string[] {
  return [HUMAN, ...strategy.levels, CORRESPONDENT];
}

export function shownSeats<T extends GameTypes>({ defaultNames = [] }: Game<T>, seats: readonly Seat[]): Seat[] {
  return seats.map(({ name, who }, seat) => ({ name: shownName(name, defaultNames.slice(seat, seat + 1)), who }));
}

/** One line in any script, with nothing that could steer a terminal or reverse the text around it. */
export function tidyName(name: string): string {
  return name
    .replace(/[\u202A-\u202E\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** What is wrong with these tidy names, if anything. */
export function objectionToNames(names: readonly string[]): string | undefined {
  if (names.includes('')) return t('seats.no-name');
  if (names.some((name) => [...name].length > LONGEST_NAME)) return t('seats.long-name', { most: LONGEST_NAME });
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  return twice && t('seats.same-name', { name: twice });
}
