import type { NumberedLevel } from './campaign.ts';
import type { ParsedLevel } from './formats/level-text.ts';
import type { NumberedPathLine } from './formats/path-lines.ts';
import { hasError, type Problem } from './formats/problem.ts';
import { type BuiltGraph, buildGraph, type LevelGraph } from './level-graph.ts';
import type { Chapter } from './worlds.ts';

export const CAMPAIGN_ID = 'campaign';
/** The pack of one that holds a level file opened from anywhere. */
export const OPENED_ID = 'opened';
/** Stands for the pack "My levels" until its first level is saved, which makes it. */
export const UNMADE_PACK_ID = 'unmade';
/** How the ids of the other shipped packs begin. */
export const SHIPPED_PREFIX = 'shipped/';
/** The Sleeping Garden: the adventure that a new player is led to. */
export const GARDEN_ID = `${SHIPPED_PREFIX}sleeping-garden`;
export const LONGEST_PACK_NAME = 40;

export interface PackFile extends ParsedLevel {
  readonly fileName: string;
  /** Null for a text file that is not named as a level. */
  readonly number: number | null;
  readonly chapter: Chapter;
  /** False for a file of the player's own. */
  readonly isShipped: boolean;
  /** True in the campaign for a grid that is not the one shipped under that number. */
  readonly isEdited: boolean;
  /** Of its text, whatever the file is called. */
  readonly digest: string;
  /** Differs whenever anything here may have changed. */
  readonly stamp: string;
}

/** What is shown wherever a pack is offered. */
export interface PackName {
  /** What its scores and progress are kept under. It follows the pack's folder, whatever that is called. */
  readonly id: string;
  readonly name: string;
  readonly author: string;
  readonly about: string;
  /** It has arrived by a link or a file, and is gone when the game closes unless he keeps it. */
  readonly isGuest?: true;
}

/** A folder of levels, broken ones included, in playing order. */
export interface Pack extends PackName {
  readonly ending: string;
  /** The name of one of the game's own stories, to be told between its worlds. Any other text is its opening. */
  readonly story: string;
  readonly files: readonly PackFile[];
  /** Which level leads to which, if pack.txt has paths, branches or secrets. */
  readonly graph?: LevelGraph;
  /** The look that one more level at the end would have. */
  readonly nextChapter: Chapter;
  /** What is wrong with the folder itself: it is gone, or cannot be read. */
  readonly problem: string | null;
  /** What is wrong in its pack.txt. */
  readonly textProblems: readonly Problem[];
  /** A level of such a pack is changed in a copy. */
  readonly isReadOnly: boolean;
}

/** A level file by its pack and its name. The window never names a path. */
export interface LevelAddress {
  readonly packId: string;
  readonly fileName: string;
}

/** A level as the player saw it on choosing it. Its file may have been renamed since, or another put in its place. */
export interface ChosenLevel extends LevelAddress {
  readonly digest: string;
  /** How many files of the pack had that very text. */
  readonly copies: number;
}

export function chosenIn(
  { id, files }: Pack,
  { fileName, digest }: Pick<PackFile, 'fileName' | 'digest'>,
): ChosenLevel {
  return { packId: id, fileName, digest, copies: files.filter((file) => file.digest === digest).length };
}

/** Where the level is now. Undefined if it has been changed or removed: a copy that it left behind is not it. */
export function findChosen({ files }: Pack, { fileName, digest, copies }: ChosenLevel): PackFile | undefined {
  const same = files.filter((file) => file.digest === digest);
  return same.find((file) => file.fileName === fileName) ?? (same.length >= copies ? same[0] : undefined);
}

export interface PackLevel extends NumberedLevel {
  readonly fileName: string;
  readonly isEdited: boolean;
}

export function playableLevel({
  fileName,
  number,
  chapter,
  isEdited,
  level,
  problems,
}: PackFile): PackLevel | undefined {
  return level && number !== null && !hasError(problems) ? { fileName, number, chapter, isEdited, level } : undefined;
}

export function playableLevels({ files }: Pack): PackLevel[] {
  return files.flatMap((file) => playableLevel(file) ?? []);
}

/** The graph that these lines make of a pack's files. */
export function graphOfFiles(
  lines: readonly NumberedPathLine[],
  files: readonly Pick<PackFile, 'number' | 'level' | 'problems'>[],
): BuiltGraph {
  const numbersOf = (isPlayable: boolean): number[] =>
    files.flatMap(({ number, level, problems }) =>
      (!!level && !hasError(problems)) === isPlayable ? (number ?? []) : [],
    );
  return buildGraph(lines, numbersOf(true), numbersOf(false));
}

export function nextNumber(files: readonly Pick<PackFile, 'number'>[]): number {
  return files.reduce((last, { number }) => Math.max(last, number ?? 0), 0) + 1;
}

/** The name for one more level at the end. */
export function nextFileName({ files }: Pack): string {
  return `level${nextNumber(files)}.txt`;
}

/** Whether its levels have come from elsewhere, and are not in the player's folder. */
export function isKeepable({ id, isGuest }: PackName): boolean {
  return id === OPENED_ID || isGuest === true;
}

export function isShippedId(packId: string): boolean {
  return packId === CAMPAIGN_ID || packId.startsWith(SHIPPED_PREFIX);
}

/** In the order in which a player is offered them. */
export function gardenFirst<Named extends PackName>(packs: readonly Named[]): Named[] {
  return packs.toSorted((a, b) => Number(b.id === GARDEN_ID) - Number(a.id === GARDEN_ID));
}
