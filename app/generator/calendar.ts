import { IDEA_IDS, type IdeaId } from '../game/ideas/table.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';

/** A day of the player's calendar, as YYYY-MM-DD. It has no time and no zone, and days sort as text does. */
export type Day = string;

export const FIRST_DAY: Day = '2000-01-01';
export const LAST_DAY: Day = '9999-12-31';

export function dayOf(year: number, month: number, dayOfMonth: number): Day {
  return [year, month, dayOfMonth].map((part, index) => String(part).padStart(index === 0 ? 4 : 2, '0')).join('-');
}

export function partsOf(day: Day): [year: number, month: number, dayOfMonth: number] {
  return day.split('-').map(Number) as [number, number, number];
}

export function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Undefined unless it is a real day, from `FIRST_DAY` on. */
export function parseDay(text: string): Day | undefined {
  const [year = 0, month = 0, dayOfMonth = 0] =
    /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  const day = dayOf(year, month, dayOfMonth);
  return dayOfMonth >= 1 && dayOfMonth <= daysIn(year, month) && day >= FIRST_DAY ? day : undefined;
}

export function dayAfter(day: Day): Day {
  const [year, month, dayOfMonth] = partsOf(day);
  if (dayOfMonth < daysIn(year, month)) return dayOf(year, month, dayOfMonth + 1);
  return month < 12 ? dayOf(year, month + 1, 1) : dayOf(year + 1, 1, 1);
}

export function dayBefore(day: Day): Day {
  const [year, month, dayOfMonth] = partsOf(day);
  if (dayOfMonth > 1) return dayOf(year, month, dayOfMonth - 1);
  return month > 1 ? dayOf(year, month - 1, daysIn(year, month - 1)) : dayOf(year - 1, 12, 31);
}

/** 2027-01-31 is the seed 20270131. */
export function seedOfDay(day: Day): number {
  return Number(day.replaceAll('-', ''));
}

/** What a player can ask for. */
export interface PuzzleKind {
  readonly difficulty: Difficulty;
  /** An idea that the room must need. */
  readonly idea?: IdeaId;
}

/** All that decides a generated puzzle. Another version of the generator makes another level of the same seed. */
export interface PuzzleCode extends PuzzleKind {
  readonly generator: number;
  readonly seed: number;
}

/** The codes of this generator were first written without its number. */
export const FIRST_GENERATOR = 1;

/** Such as 2M-482913, or 2M-482913-A5 for a room about the table's fifth idea. A number gives nothing away to a friend. */
export function makeCode({ generator, difficulty, seed, idea }: PuzzleCode): string {
  const about = idea ? `-A${IDEA_IDS.indexOf(idea) + 1}` : '';
  return `${generator}${difficulty[0]?.toUpperCase()}-${seed}${about}`;
}

/** Letter case, spaces and dashes are free, and so is a letter O for a nought. */
export function parseCode(text: string): PuzzleCode | undefined {
  const [, generator = FIRST_GENERATOR, word = '', digits = '', about] =
    /^([1-9]\d?)?([emh]|easy|medium|hard)([\do]{1,9})(?:a([\do]{1,2}))?$/.exec(
      text
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s.:\p{Pd}]/gu, ''),
    ) ?? [];
  const difficulty = DIFFICULTIES.find((each) => word !== '' && each.startsWith(word));
  const numberIn = (typed: string): number => Number(typed.replaceAll('o', '0'));
  const idea = about ? IDEA_IDS[numberIn(about) - 1] : undefined;
  if (!difficulty || (about && !idea)) return undefined;
  return { generator: Number(generator), difficulty, seed: numberIn(digits), ...(idea && { idea }) };
}

/** For a day's seed, how many days it is after `FIRST_DAY`. Undefined for any other seed. */
export function dayNumberOfSeed(seed: number): number | undefined {
  const day = parseDay(String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  if (!day) return undefined;
  const [year, month, dayOfMonth] = partsOf(day);
  let days = dayOfMonth - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysIn(year, earlier);
  for (let earlier = partsOf(FIRST_DAY)[0]; earlier < year; earlier++) days += daysIn(earlier, 2) === 29 ? 366 : 365;
  return days;
}
