import { LINE_END } from '../game/formats/fields.ts';
import { PACK_TEXTS, type PackText, parsePackText } from '../game/formats/pack-text.ts';

export interface PackTextMerge {
  /** The lines of theirs that fill in what mine leaves out, such as an ending or one more world. */
  readonly linesToAdd: readonly string[];
  /** Whether theirs also says something that contradicts mine, or holds notes that mine lacks. */
  readonly hasMore: boolean;
}

/**
 * Compares a backup's pack.txt with the one that is here. Their ids do not count. Paths are taken only as a whole,
 * where mine has none, and only if the levels have the same numbers in both.
 */
export function mergePackText(mine: string, theirs: string, isSameOrder = true): PackTextMerge {
  const takesPaths = isSameOrder && parsePackText(mine).paths.length === 0;
  const myLines = new Set(mine.split(LINE_END).map((line) => line.trim()));
  const said = new Map(statementsIn(parsePackText(mine)));
  const linesToAdd: string[] = [];
  let hasMore = false;
  for (const line of theirs.split(LINE_END).map((each) => each.trim())) {
    if (!line || myLines.has(line)) continue;
    const parsed = parsePackText(line);
    const [subject, value] = statementsIn(parsed)[0] ?? [];
    if (subject === 'id') continue;
    if (takesPaths && parsed.paths.length > 0) {
      linesToAdd.push(line);
    } else if (subject && value && !said.has(subject)) {
      said.set(subject, value);
      linesToAdd.push(line);
    } else if (!subject || said.get(subject) !== value) {
      hasMore = true;
    }
  }
  return { linesToAdd, hasMore };
}

function statementsIn(text: PackText): [subject: string, value: string][] {
  return [
    ...PACK_TEXTS.filter((field) => text[field]).map((field): [string, string] => [field, text[field]]),
    ...text.chapters.map(({ firstNumber, world }): [string, string] => [`world from ${firstNumber}`, world]),
  ];
}
