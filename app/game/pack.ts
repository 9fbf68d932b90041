import type { NumberedLevel } from './campaign.ts';
import type { ParsedLevel } from './formats/level-text.ts';
import { hasError } from './formats/problem.ts';

export const CAMPAIGN_ID = 'campaign';

export interface PackFile extends ParsedLevel {
  readonly fileName: string;
  /** Null for a text file that is not named as a level. */
  readonly number: number | null;
  /** False for a file of the player's own. */
  readonly isShipped: boolean;
}

/** A folder of levels, broken ones included, in playing order. */
export interface Pack {
  /** What its scores and progress are kept under. */
  readonly id: string;
  readonly name: string;
  readonly files: readonly PackFile[];
}

export interface PackLevel extends NumberedLevel {
  readonly fileName: string;
  readonly isShipped: boolean;
}

export function playableLevel({ fileName, number, isShipped, level, problems }: PackFile): PackLevel | undefined {
  return level && number !== null && !hasError(problems) ? { fileName, number, isShipped, level } : undefined;
}

export function playableLevels({ files }: Pack): PackLevel[] {
  return files.flatMap((file) => playableLevel(file) ?? []);
}

/** What is left to play after `played`. Two files may share a number, and the pack may have changed meanwhile. */
export function levelsAfter<Each extends NumberedLevel>(
  levels: readonly Each[],
  played: readonly NumberedLevel[],
): Each[] {
  const last = played.at(-1)?.number ?? Number.NEGATIVE_INFINITY;
  const isLast = ({ number }: NumberedLevel): boolean => number === last;
  return [
    ...levels.filter(isLast).slice(played.filter(isLast).length),
    ...levels.filter(({ number }) => number > last),
  ];
}
