import { t } from '../../text/catalogue.ts';
import { isPackFile } from './pack-text.ts';
import { type Problem, problem } from './problem.ts';

export interface PackEntry {
  readonly fileName: string;
  /** Null for a text file that is not named as a level. */
  readonly number: number | null;
  readonly problems: readonly Problem[];
}

export const MAX_PACK_LEVELS = 10_000;
/** The highest number that a level's name can hold. */
export const LAST_LEVEL_NUMBER = 999_999_999;

/** The other extensions are what editors save by mistake; reading such a file is how its author gets told. */
const LEVEL_NAME = /^level[ _-]*(\d{1,9}) *(\.(txt|csv|tsv|rtf|docx?|odt|pages|xlsx?|ods))*$/i;

export function levelNumberOf(fileName: string): number | null {
  const digits = LEVEL_NAME.exec(fileName)?.[1];
  return digits ? Number(digits) : null;
}

/** Any such file travels with its pack. Editors' hidden twins and lock files do not. */
export function isTextFile(fileName: string): boolean {
  return /^([^.~].*\.(txt|md)|read[ _-]?me|licen[cs]e)$/is.test(fileName);
}

/**
 * Picks the level files from a folder's names, in playing order. Other text files come last if they hold a grid, and
 * are otherwise passed over.
 */
export function orderPack(
  fileNames: readonly string[],
  holdsGrid: (fileName: string) => boolean = () => true,
): PackEntry[] {
  const byNumber = new Map<number, string[]>();
  const unnumbered: PackEntry[] = [];
  for (const fileName of fileNames.toSorted()) {
    const number = levelNumberOf(fileName);
    if (number !== null) {
      const sharing = byNumber.get(number) ?? [];
      sharing.push(fileName);
      byNumber.set(number, sharing);
    } else if (isTextFile(fileName) && !isPackFile(fileName) && holdsGrid(fileName)) {
      const message = t('problem.unnumbered-file', { fileName });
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
  const message = t('problem.duplicate-number', { fileName, other, number });
  return [problem('duplicate-number', message)];
}
