import { oneLine, plainLines } from './fields.ts';
import { findRows, holdsLevel } from './find-rows.ts';
import { isLegendLine } from './legend.ts';
import { FIELD, isFilled, type KindedLine } from './line-kinds.ts';
import { rulesNamedBy } from './rule-lines.ts';
import { MAX_SEARCHED_LINES } from './source-lines.ts';
import { readSheet, type Sheet } from './wrapping.ts';

/** The next level is nearly always this near, which keeps a file of very many cheap. */
const NEARBY_LINES = 100;

type Paragraph = readonly KindedLine[];

export interface NextLevel {
  /** How many lines belong to the level before. */
  readonly after: number;
  /** Where its grid begins. */
  readonly line: number;
  /** How many lines at the top are about the whole collection. */
  readonly headerLines: number;
  /** A line that would suit either level. */
  readonly doubtful?: number;
}

/**
 * Text between two grids heads the second if the first has a heading like it, and closes the first if the file ends with
 * text like it. Where that does not decide, it belongs to the grid that it touches.
 */
export function nextLevelIn({ lines, found }: Sheet, ending: () => Paragraph): NextLevel | undefined {
  if (!found || !holdsLevel(found.rows)) return undefined;
  const [top, bottom] = [found.rows[0]?.number ?? 1, found.rows.at(-1)?.number ?? 1];
  const rows = findRows(lines.map((line) => (line.number > bottom ? line : { ...line, kind: 'prose' })))?.rows ?? [];
  const line = rows.find(isFilled)?.number;
  if (line === undefined || !holdsLevel(rows)) return undefined;

  const endingBefore = (next: number): number =>
    lines.slice(bottom, next - 1).findLast(({ kind }) => kind !== 'empty')?.number ?? bottom;
  const [above, between] = [paragraphsIn(lines.slice(0, top - 1)), paragraphsIn(lines.slice(bottom, line - 1))];
  const [heading = [], last] = [above.at(-1), between.at(-1)];
  const asOwn = { after: endingBefore(line), line, headerLines: 0 };
  if (!last || last.some(isLegend)) return asOwn;

  const touchesFirst = startOf(last) === bottom + 1;
  const touchesNext = last.at(-1)?.number === (rows[0]?.number ?? line) - 1;
  const [isLikeHeading, isLikeEnding] = [isAlike(heading, last), isAlike(ending(), last)];
  const isByHabit = isLikeHeading !== isLikeEnding;
  const isByTouch = !isByHabit && touchesFirst !== touchesNext;
  if (isByTouch ? touchesFirst : !isLikeHeading) return asOwn;

  // A heading may have several paragraphs, or follow the first level's own lines with no gap.
  let count = 1;
  const goesOn = (one: Paragraph = [], other: Paragraph = []): boolean =>
    isAlike(one, other) && startOf(other) > bottom + 1 && !other.some(isLegend);
  while (goesOn(above.at(-count - 1), between.at(-count - 1))) count++;
  const opening = touchesFirst ? last.find((each) => labelOf(each) === labelOf(heading[0])) : undefined;
  const start = opening?.number ?? startOf(between.at(-count) ?? last);
  const isSure = isByHabit ? touchesNext || !touchesFirst : isByTouch && isLikeHeading;
  return {
    after: endingBefore(start),
    line,
    headerLines: above.length > count ? startOf(above.at(-count) ?? []) - 1 : 0,
    doubtful: isSure ? undefined : start,
  };
}

/** What follows a file's last grid. It is read only when first asked for. */
export function endingOf(written: readonly string[]): () => Paragraph {
  let ending: Paragraph | undefined;
  return () => {
    if (ending) return ending;
    const end = written.findLastIndex((text) => text.trim() !== '') + 1;
    const { lines } = readSheet(written.slice(Math.max(end - NEARBY_LINES, 0), end));
    const after = lines.slice(lines.findLastIndex(({ kind }) => kind === 'row') + 1);
    ending = after.filter((line) => !isGap(line) && !isLegend(line));
    return ending;
  };
}

/** Empty for a line that is no field. */
function labelOf(line: KindedLine | undefined): string {
  if (line && rulesNamedBy(line.text) !== undefined) return 'rules';
  return FIELD.exec(line?.text ?? '')?.[1]?.toLowerCase() ?? '';
}

/** Whether they share a field, or are both plain text. */
function isAlike(one: Paragraph, other: Paragraph): boolean {
  const [labels, others] = [one.map(labelOf).filter(Boolean), other.map(labelOf).filter(Boolean)];
  if (labels.length + others.length > 0) return labels.some((label) => others.includes(label));
  return one.length > 0 && other.length > 0;
}

function isLegend({ text }: KindedLine): boolean {
  return isLegendLine(oneLine(text));
}

function isGap({ kind, isAside }: KindedLine): boolean {
  return kind === 'empty' || isAside === true;
}

function startOf([first]: Paragraph): number {
  return first?.number ?? 0;
}

function paragraphsIn(lines: readonly KindedLine[]): Paragraph[] {
  const paragraphs: KindedLine[][] = [[]];
  for (const line of lines) {
    if (isGap(line)) paragraphs.push([]);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs.filter(({ length }) => length > 0);
}

/** The text of each level in a file, in the author's own spelling. The file's header becomes the first one's notes. */
export function* levelTextsIn(text: string): Generator<string> {
  const lines = plainLines(text);
  const ending = endingOf(lines);
  for (let start = 0; start < lines.length; ) {
    const within = (count: number): NextLevel | undefined =>
      nextLevelIn(readSheet(lines.slice(start, start + count)), ending);
    const next = within(NEARBY_LINES) ?? within(MAX_SEARCHED_LINES);
    const own = lines.slice(start, next && start + next.after);
    const header = start === 0 ? own.splice(0, next?.headerLines ?? 0) : [];
    yield [...own, ...(header.length > 0 ? ['', ...header] : [])].join('\n') + (next ? '\n' : '');
    start = next ? start + next.after : lines.length;
  }
}
