import type { Level } from './level.ts';

export const WORLDS = ['meadow', 'mine', 'castle'] as const;
export type World = (typeof WORLDS)[number];

const LEVELS_PER_WORLD = 10;

export interface NumberedLevel {
  /** From its file's name. */
  readonly number: number;
  readonly level: Level;
}

/** Counted from 0. Levels past the last world go round the worlds again. */
export function chapterOf(levelNumber: number): number {
  return Math.floor(Math.max(levelNumber - 1, 0) / LEVELS_PER_WORLD);
}

export function worldOf(levelNumber: number): World {
  return WORLDS[chapterOf(levelNumber) % WORLDS.length] as World;
}
