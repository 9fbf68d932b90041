import type { Level } from './level.ts';
import { type Chapter, usualChapter, type World } from './worlds.ts';

/** A level in its place in a pack. */
export interface NumberedLevel {
  /** From its file's name. */
  readonly number: number;
  readonly level: Level;
  /** Unknown for a level that comes without its pack, as in a replay. */
  readonly chapter?: Chapter;
  /** Shown in place of the world and number, for a level such as a day's puzzle, whose number is 0. */
  readonly subtitle?: string;
}

export function chapterOf({ chapter, number }: Pick<NumberedLevel, 'chapter' | 'number'>): Chapter {
  return chapter ?? usualChapter(number);
}

/** A level's own choice comes before its pack's. */
export function worldOf(entry: { number: number | null; level: Level | null; chapter?: Chapter }): World {
  return entry.level?.world ?? chapterOf({ ...entry, number: entry.number ?? 1 }).world;
}
