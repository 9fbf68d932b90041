import { oneLine, plainLines } from './fields.ts';
import { findRows, holdsLevel } from './find-rows.ts';
import { isLegendLine } from './legend.ts';
import { FIELD, isFilled, type KindedLine } from './line-kinds.ts';
import { rulesNamedBy } from './rule-lines.ts';
import { MAX_SEARCHED_LINES } from './source-lines.ts';
import { readSheet, type Sheet } from './wrapping.ts';

/** The next level is nearly always this near, which keeps a file of very many cheap. */
const NEARBY_LINES = 100;

export interface NextLevel {
  /** How many lines belong to the level before. */
  readonly after: number;
  /** Where its grid begins. */
  readonly line: number;
}

export function nextLevelIn({ lines, found }: Sheet): NextLevel | undefined {
  if (!found || !holdsLevel(found.rows)) return undefined;
  const [top, bottom] = [found.rows[0]?.number ?? 1, found.rows.at(-1)?.number ?? 1];
  const rows = findRows(lines.map((line) => (line.number > bottom ? line : { ...line, kind: 'prose' })))?.rows ?? [];
  const line = rows.find(isFilled)?.number;
  if (line === undefined || !holdsLevel(rows)) return undefined;

  // What stands between two grids is the first one's, but for a heading like the one that it has itself.
  const between = lines.slice(bottom, line - 1);
  const [heading, nextHeading] = [lastParagraph(lines.slice(0, top - 1)), lastParagraph(between)];
  const isAlike =
    heading.length > 0 &&
    heading.some(isField) === nextHeading.some(isField) &&
    !nextHeading.some(({ text }) => isLegendLine(oneLine(text)));
  const own = isAlike ? between.filter((each) => !nextHeading.includes(each)) : between;
  return { after: own.findLast(({ kind }) => kind !== 'empty')?.number ?? bottom, line };
}

function isField({ text }: KindedLine): boolean {
  return FIELD.test(text) || rulesNamedBy(text) !== undefined;
}

function lastParagraph(lines: readonly KindedLine[]): KindedLine[] {
  const isGap = ({ kind, isAside }: KindedLine): boolean => kind === 'empty' || isAside === true;
  const written = lines.slice(0, lines.findLastIndex((line) => !isGap(line)) + 1);
  return written.slice(written.findLastIndex(isGap) + 1);
}

/** The text of each level in a file, in the author's own spelling. */
export function* levelTextsIn(text: string): Generator<string> {
  const lines = plainLines(text);
  for (let start = 0; start < lines.length; ) {
    const within = (count: number): NextLevel | undefined => nextLevelIn(readSheet(lines.slice(start, start + count)));
    const end = start + ((within(NEARBY_LINES) ?? within(MAX_SEARCHED_LINES))?.after ?? lines.length);
    yield lines.slice(start, end).join('\n') + (end < lines.length ? '\n' : '');
    start = end;
  }
}
