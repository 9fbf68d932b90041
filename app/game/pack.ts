import type { NumberedLevel } from './campaign.ts';
import type { ParsedLevel } from './formats/level-text.ts';
import { hasError } from './formats/problem.ts';

export const CAMPAIGN_ID = 'campaign';
/** The pack of one that holds a level file opened from anywhere. */
export const OPENED_ID = 'opened';
export const LONGEST_PACK_NAME = 40;

export interface PackFile extends ParsedLevel {
  readonly fileName: string;
  /** Null for a text file that is not named as a level. */
  readonly number: number | null;
  /** False for a file of the player's own. */
  readonly isShipped: boolean;
  /** True in the campaign for a grid that is not the one shipped under that number. */
  readonly isEdited: boolean;
  /** Differs whenever the file may have changed. */
  readonly stamp: string;
}

export interface PackName {
  /** What its scores and progress are kept under. */
  readonly id: string;
  readonly name: string;
}

/** A folder of levels, broken ones included, in playing order. */
export interface Pack extends PackName {
  readonly files: readonly PackFile[];
  /** What is wrong with the folder itself. */
  readonly problem: string | null;
}

/** A level file by its pack and its name, which is the only way that the window can name one. */
export interface LevelAddress {
  readonly packId: string;
  readonly fileName: string;
}

export interface PackLevel extends NumberedLevel {
  readonly fileName: string;
  readonly isEdited: boolean;
}

export function playableLevel({ fileName, number, isEdited, level, problems }: PackFile): PackLevel | undefined {
  return level && number !== null && !hasError(problems) ? { fileName, number, isEdited, level } : undefined;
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

/** The name for one more level at the end. */
export function nextFileName({ files }: Pack): string {
  return `level${files.reduce((last, { number }) => Math.max(last, number ?? 0), 0) + 1}.txt`;
}
