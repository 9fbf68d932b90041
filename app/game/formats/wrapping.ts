import { BOARD_CELLS } from '../rules.ts';
import { type FoundRows, findRows } from './find-rows.ts';
import { FIELD, isFilled, type KindedLine, withKinds } from './line-kinds.ts';
import { rulesNamedBy, rulesOf } from './rule-lines.ts';
import { type BareLine, bareLine, MAX_SEARCHED_LINES, splitLines, type TextLine, underRules } from './source-lines.ts';

/*
 * A mail, a forum or a chat wraps a level in marks of its own. Marks are wrapping if the grid is inside them, and are then taken
 * off every line before it is read. Anywhere else they are the author's: a note, or a belt.
 */

/** It captures any quote marks before the tags. A fence may name a language. */
const OPENING_TAGS = /^([> ]{0,40}?)(?:\[(?:code|pre|quote)(?:[= ][^\]]{0,80})?\]|`{3,9}(?:(?!o)[a-z]{2,12} *$)?)+/i;
const CLOSING_TAGS = /(?:\[\/(?:code|pre|quote)\]|`{3,9}){1,3} {0,9}$/i;
const QUOTE_MARKS = /^(?: {0,4}(?:> ?){1,20})?/;

const TIME = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?`;
const BRACKETED_TIME = String.raw`[[(][^\])]{0,30}\d:\d\d[^\])]{0,30}[\])]`;
const SPEAKER = '(?:<[^<>]{1,40}>|[^:：]{1,40}[:：])';
/** The time and the name that a chat program puts before a message, or on a line above it. */
const CHAT_STAMP = new RegExp(
  String.raw`^\p{Cf}?(?:(?:${BRACKETED_TIME}|(?:[\d/.-]{6,10},? )?${TIME}(?: -)?) ${SPEAKER} ?` +
    `|.{1,40}(?:,? ${BRACKETED_TIME}(?:: ?|$)| — .{0,20}${TIME}$))`,
  'iu',
);
/** Any other words before a whole row, such as "Ann:" or "Try this:". */
const LEAD_IN = /^(?:<[^<>\s]{1,40}> |.{1,80}[:：] ?)(?=[^\s:]{20}\s*$)/;

/** A text's lines, and which of them are its first grid. */
export interface Sheet {
  readonly lines: readonly KindedLine[];
  /** Past the lines that are searched. */
  readonly rest: readonly TextLine[];
  readonly rules: ReturnType<typeof rulesOf>;
  readonly found: FoundRows | undefined;
}

export function readSheet(written: readonly string[]): Sheet {
  const plain = written.map(bareLine);
  const untagged = plain.map((line) => withoutTags(withoutStamp(line)));
  const firstTag = untagged.findIndex(({ text }, index) => text !== written[index]);
  const unwrapped = unquoted(untagged);
  const sheet = firstTag >= (unwrapped.found?.rows.at(-1)?.number ?? 0) ? unquoted(plain) : unwrapped;
  if (rowCountOf(sheet) === BOARD_CELLS || !untagged.slice(0, MAX_SEARCHED_LINES).some(leadInOf)) return sheet;

  // Such words could also begin a note, so they are taken off only if the grid lacks a row without that.
  const trial = unquoted(untagged.map((line) => withoutStart(line, leadInOf(line))));
  return rowCountOf(trial) > rowCountOf(sheet) ? trial : sheet;
}

function rowCountOf({ found }: Sheet): number {
  return found?.rows.filter((line) => line.kind === 'row' && !leadInOf(line)).length ?? 0;
}

function leadInOf({ text }: Pick<BareLine, 'text'>): string {
  return FIELD.test(text) ? '' : (LEAD_IN.exec(text)?.[0] ?? '');
}

/** What is said in a chat is no title. */
function withoutStamp(line: BareLine): BareLine {
  const stamp = FIELD.test(line.text) ? undefined : CHAT_STAMP.exec(line.text)?.[0];
  return stamp ? { ...withoutStart(line, stamp), isAside: true } : line;
}

function withoutStart(line: BareLine, { length }: string): BareLine {
  return { ...line, text: line.text.slice(length), margin: line.margin + length };
}

function sheetOf(bare: readonly BareLine[]): Sheet {
  const { searched, rest } = splitLines(bare);
  const rules = rulesOf([...searched, ...rest]);
  const lines = withKinds(searched.map((line) => underRules(line, rules)));
  return { lines, rest, rules, found: findRows(lines) };
}

function withoutTags(line: BareLine): BareLine {
  const text = line.text.replace(OPENING_TAGS, '$1');
  return { ...line, text: text.replace(CLOSING_TAGS, ''), margin: line.margin + line.text.length - text.length };
}

function unquoted(lines: readonly BareLine[]): Sheet {
  const searched = lines.slice(0, MAX_SEARCHED_LINES);
  if (!searched.some(({ text }) => quoteOf(text))) return sheetOf(lines);
  const trial = sheetOf(searched.map((line) => without(line, quoteOf(line.text))));
  const rows = (trial.found?.rows ?? []).filter(isFilled).map(({ number }) => number - 1);
  const quote = sharedQuote(
    rows.map((index) => searched[index]?.text ?? ''),
    searched,
  );
  const under = (marks: string): Sheet => sheetOf(lines.map((line) => without(line, marks)));
  if (trial.rules === 1) return under(quote);

  // The last marks may be belts, if the rows have room for them and the line that allows belts is not behind them too.
  const least = quoteOf(searched[trial.lines.findIndex(({ text }) => rulesNamedBy(text))]?.text ?? '').trimEnd();
  const shallower = [...quote.matchAll(/>/g)].map(({ index }) => quote.slice(0, index));
  for (const marks of shallower.filter(({ length }) => length >= least.length)) {
    const sheet = under(marks);
    if (rows.every((index) => (sheet.lines[index]?.marks.length ?? 0) <= BOARD_CELLS)) return sheet;
  }
  return under(quote);
}

function quoteOf(text: string): string {
  return QUOTE_MARKS.exec(text)?.[0] ?? '';
}

/** The marks that every row starts with. A space after them is air if another line does without it. */
function sharedQuote(rows: readonly string[], lines: readonly BareLine[]): string {
  const quote = quoteOf(rows.reduce(sharedStart, rows[0] ?? ''));
  const tight = quote.trimEnd();
  return lines.some(({ text }) => text.startsWith(tight) && /[^\s>]/.test(text.charAt(tight.length))) ? tight : quote;
}

function sharedStart(one: string, other: string): string {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return one.slice(0, length);
}

function without(line: BareLine, quote: string): BareLine {
  const marks = sharedStart(quote, quoteOf(line.text));
  return { ...withoutStart(line, marks), isAside: line.isAside || marks.length < quote.trimEnd().length };
}
