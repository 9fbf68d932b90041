import type { Level } from './level.ts';
import { type Chapter, usualChapter, type World } from './worlds.ts';

/** A level in its place in a pack. */
export interface NumberedLevel {
  /** From its file's name. */
  readonly number: number;
  readonly level: Level;
  /** Unknown for a level that comes without its pack, as in a replay. */
  readonly chapter?: Chapter;
  /** For one that has no number, such as a day's puzzle: what to call its place. Its number is 0. */
  readonly place?: string;
}

export function chapterOf({ chapter, number }: Pick<NumberedLevel, 'chapter' | 'number'>): Chapter {
  return chapter ?? usualChapter(number);
}

/** A level's own choice comes before its pack's. */
export function worldOf(placed: { number: number | null; level: Level | null; chapter?: Chapter }): World {
  return placed.level?.world ?? chapterOf({ ...placed, number: placed.number ?? 1 }).world;
}
