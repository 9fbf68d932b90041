import type { Level } from '../game/level.ts';

/**
 * How a level is being played.
 * - `puzzle`: there is no clock or score, and undo costs nothing.
 * - `time-trial`: one life against the clock, for a best time and a medal.
 * - `three-lives`: a run through a pack, for a high score.
 */
export type PlayMode = 'puzzle' | 'time-trial' | 'three-lives';

/** The ways to play one level by itself. */
export type PracticeMode = Exclude<PlayMode, 'three-lives'>;

/** A level under the first rules is a test of timing. Under any later rules it is a puzzle. */
export function usualModeOf({ rules }: Pick<Level, 'rules'>): PracticeMode {
  return rules ? 'puzzle' : 'time-trial';
}
