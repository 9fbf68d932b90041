import { type Problem, problem } from './problem.ts';

export interface PackEntry {
  readonly fileName: string;
  /** Null for a text file that is not named as a level. */
  readonly number: number | null;
  readonly problems: readonly Problem[];
}

export const MAX_PACK_LEVELS = 10_000;

/** The other extensions are what editors save by mistake; reading such a file is how its author gets told. */
const LEVEL_NAME = /^level[ _-]*(\d{1,9}) *(\.(txt|csv|tsv|rtf|docx?|odt|pages|xlsx?|ods))*$/i;

export function levelNumberOf(fileName: string): number | null {
  const digits = LEVEL_NAME.exec(fileName)?.[1];
  return digits ? Number(digits) : null;
}

/** Picks the level files from a folder's names, in playing order. Unnumbered ones come last. */
export function orderPack(fileNames: readonly string[]): PackEntry[] {
  const byNumber = new Map<number, string[]>();
  const unnumbered: PackEntry[] = [];
  for (const fileName of fileNames.toSorted()) {
    const number = levelNumberOf(fileName);
    if (number !== null) {
      const sharing = byNumber.get(number) ?? [];
      sharing.push(fileName);
      byNumber.set(number, sharing);
    } else if (/^[^.~].*\.txt$/is.test(fileName)) {
      const message = `${fileName} is not named as a level, so it is not played. Rename it like level7.txt.`;
      unnumbered.push({ fileName, number: null, problems: [problem('unnumbered-file', message)] });
    }
  }

  const numbered = [...byNumber]
    .sort(([a], [b]) => a - b)
    .flatMap(([number, names]) =>
      names.map((fileName) => ({ fileName, number, problems: duplicateProblems(fileName, names, number) })),
    );
  return [...numbered, ...unnumbered];
}

function duplicateProblems(fileName: string, names: readonly string[], number: number): Problem[] {
  const other = names.find((name) => name !== fileName);
  if (!other) return [];
  const message = `${fileName} and ${other} are both level ${number}, so both are played. Give one another number.`;
  return [problem('duplicate-number', message)];
}
