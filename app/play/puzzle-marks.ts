import { cellsWith, type Level, SYMBOLS } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import type { Profile } from '../profile/profile.ts';

export const PUZZLE_MARKS = ['solved', 'gem', 'fewest'] as const;
export type PuzzleMark = (typeof PUZZLE_MARKS)[number];

/** The marks that a puzzle offers. They may be earned in different wins. */
export function marksOffered({ grid }: Level): PuzzleMark[] {
  return PUZZLE_MARKS.filter((mark) => mark !== 'gem' || cellsWith(grid, SYMBOLS.gem).length > 0);
}

export function marksEarned(profile: Profile, level: Level): PuzzleMark[] {
  const record = profile.recordOf(levelIdOf(level));
  if (!record) return [];
  const { gems, changes, parChanges } = record;
  const isEarned: Record<PuzzleMark, boolean> = {
    solved: true,
    gem: gems >= cellsWith(level.grid, SYMBOLS.gem).length,
    fewest: changes !== null && parChanges !== null && changes <= parChanges,
  };
  return marksOffered(level).filter((mark) => isEarned[mark]);
}
