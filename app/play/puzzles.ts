import { makeLevel, parseLevel } from '../game/formats/level-text.ts';
import { readRuleLines } from '../game/formats/rule-lines.ts';
import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { OPENED_ID, type Pack } from '../game/pack.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import { usualChapter } from '../game/worlds.ts';
import {
  type Day,
  dayAfter,
  dayBefore,
  FIRST_GENERATOR,
  makeCode,
  type PuzzleCode,
  type PuzzleKind,
  parseCode,
  parseDay,
  seedOfDay,
} from '../generator/calendar.ts';
import { DIFFICULTIES, type Difficulty } from '../generator/difficulty.ts';
import { GENERATOR_VERSION } from '../generator/version.ts';
import type { Profile } from '../profile/profile.ts';
import { t } from '../text/catalogue.ts';
import { isWon } from './records.ts';

/** A generated level belongs to no pack, and its record is kept by its grid like any other. */
export const NO_PACK: Pack = {
  ...{ id: OPENED_ID, name: '', author: '', about: '', ending: '', story: '' },
  ...{ files: [], nextChapter: usualChapter(1), problem: null, textProblems: [], isReadOnly: true },
};

const CODE_NOTE = 'Puzzle ';

const parsed = new Map<string, Level | undefined>();

/** Parsed levels are cached, since the calendar asks for ninety at a time. */
export function levelIn(text: string | undefined): Level | undefined {
  if (text && !parsed.has(text)) parsed.set(text, parseLevel(text).level ?? undefined);
  return text ? parsed.get(text) : undefined;
}

const ids = new Map<string, string>();

/**
 * The id of a day's stored puzzle. The game wrote its text, with the grid first, so it needs none of the parser's guesswork,
 * which would take a second for a year of puzzles.
 */
export function dailyLevelId(profile: Profile, day: Day, difficulty: Difficulty): string | undefined {
  const text = profile.read('puzzles').daily[`${day} ${difficulty}`];
  if (text && !ids.has(text)) {
    const lines = text.split('\n');
    const grid = lines.slice(0, BOARD_CELLS);
    const rest = lines.slice(BOARD_CELLS).map((line, number) => ({ text: line, number }));
    ids.set(text, levelIdOf({ grid, ...readRuleLines(rest, grid).ruleLines }));
  }
  return text && ids.get(text);
}

export function codeOfDay(day: Day, difficulty: Difficulty): PuzzleCode {
  return { generator: GENERATOR_VERSION, difficulty, seed: seedOfDay(day) };
}

/** The day whose puzzle a code names. A friend's may be tomorrow's, across the date line, but no later. */
export function dayOfCode(code: PuzzleCode, today: Day): Day | undefined {
  const day = parseDay(String(code.seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  return day && day <= dayAfter(today) && code.generator === GENERATOR_VERSION && !code.idea ? day : undefined;
}

/** The day's puzzle as it was stored when he first opened it. A later generator does not change it. */
export function dailyLevel(profile: Profile, day: Day, difficulty: Difficulty): Level | undefined {
  return levelIn(profile.read('puzzles').daily[`${day} ${difficulty}`]);
}

export function keepDaily(profile: Profile, day: Day, difficulty: Difficulty, level: Level): void {
  void profile.save({ to: 'puzzles', daily: { [`${day} ${difficulty}`]: makeLevel(level) } });
}

/** Call it with a day's puzzle that has just been made. If he has solved that grid by another way, it counts for the day. */
export function countIfSolved(profile: Profile, day: Day, code: PuzzleCode, level: Level): void {
  if (isWon(profile, level)) keepDaily(profile, day, code.difficulty, withCode(level, code));
}

export function solvedOn(profile: Profile, day: Day): Difficulty[] {
  return DIFFICULTIES.filter((difficulty) => profile.recordOf(dailyLevelId(profile, day, difficulty) ?? ''));
}

/** The days of which he has opened a puzzle, in order. */
export function openedDays(profile: Profile): Day[] {
  const days = Object.keys(profile.read('puzzles').daily).flatMap((key) => parseDay(key.split(' ')[0] ?? '') ?? []);
  return [...new Set(days)].sort();
}

/** Today, unless the clock has been set back since he opened a later day. */
export function lastOpenDay(profile: Profile, today: Day): Day {
  return [today, ...openedDays(profile)].sort().at(-1) as Day;
}

/** The days in a row with a puzzle solved, whenever that was done. A day that is not over does not break it. */
export function streakOf(profile: Profile, today: Day): number {
  const isSolved = (day: Day): boolean => solvedOn(profile, day).length > 0;
  const streakTo = (last: Day): number => {
    let count = 0;
    for (let day = isSolved(last) ? last : dayBefore(last); isSolved(day); day = dayBefore(day)) count++;
    return count;
  };
  return Math.max(streakTo(today), streakTo(lastOpenDay(profile, today)));
}

/** Each kind of endless puzzle is a series of its own, with a place for the one that he has begun. */
export function seriesOf({ difficulty, idea }: PuzzleKind): string {
  return idea ? `${difficulty} ${idea}` : difficulty;
}

/** The endless puzzle of this kind that he has begun, if he has not solved it. */
export function unfinishedEndless(profile: Profile, kind: PuzzleKind): { code: PuzzleCode; level: Level } | undefined {
  const kept = profile.read('puzzles').endless[seriesOf(kind)];
  const level = levelIn(kept?.text);
  if (!kept || !level || isWon(profile, level)) return undefined;
  return { code: { ...kind, generator: generatorOf(level), seed: kept.seed }, level };
}

export function keepEndless(profile: Profile, code: PuzzleCode, level: Level): void {
  void profile.save({ to: 'puzzles', endless: { [seriesOf(code)]: { seed: code.seed, text: makeLevel(level) } } });
}

/** Adds the code to the level's notes, so that a copy still says where it came from, and what it must go on needing. */
export function withCode(level: Level, code: PuzzleCode): Level {
  return { ...level, notes: CODE_NOTE + makeCode(code), ...(code.idea && { needs: [code.idea] }) };
}

/** Undefined for a level that was not generated. */
export function codeOf({ notes }: Level): PuzzleCode | undefined {
  return parseCode(notes.replace(CODE_NOTE, ''));
}

/** The generator that made a stored puzzle, which may be older than this game's. */
export function generatorOf(level: Level): number {
  return codeOf(level)?.generator ?? FIRST_GENERATOR;
}

/** Why this game cannot make the puzzle of a code. Undefined if it can. */
export function mismatchOf({ generator }: PuzzleCode, own = GENERATOR_VERSION): string | undefined {
  if (generator === own) return undefined;
  return t(generator > own ? 'puzzles.code-newer' : 'puzzles.code-older', { generator, own });
}
