import { kindsUnder } from '../elements/table.ts';
import { type GridSymbol, NEWEST_RULES, type RulesVersion, SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';

/** What stands for one cell of the board: a character, or a spreadsheet's cell. */
export interface Mark {
  readonly text: string;
  /** Undefined when the text is not a symbol. */
  readonly symbol: GridSymbol | undefined;
  readonly column: number;
}

/** A line without what a mail or a forum has put round it. */
export interface BareLine {
  readonly text: string;
  /** How many characters were taken off its start. */
  readonly margin: number;
  /** It stands outside the quotation that holds the level, or was said in a chat. */
  readonly isAside: boolean;
}

export interface TextLine {
  readonly number: number;
  /** The line as prose: without a spreadsheet's quotes and separators. */
  readonly text: string;
  readonly isAside?: boolean;
}

export interface SourceLine extends TextLine {
  readonly source: string;
  /** The line as a row of the board, without blanks at its end. */
  readonly marks: readonly Mark[];
  /** Whether it has a whole row's marks, blank ones included. */
  readonly isSpelledOut: boolean;
  /** Whether it came as several cells, which no title does. */
  readonly isCells: boolean;
}

/** Enough for an indented row and the start of any overflow; it keeps a huge line cheap. */
const MAX_MARKS = 6 * BOARD_CELLS;

function spellingsUnder(rules: RulesVersion): Map<string, GridSymbol> {
  const spelled = kindsUnder(rules).flatMap(({ symbol, spellings }) =>
    [symbol, ...spellings].map((spelling) => [spelling, symbol] as const),
  );
  return new Map([...spelled, ['', SYMBOLS.air]]);
}

const SPELLINGS = { 1: spellingsUnder(1), 2: spellingsUnder(2), 3: spellingsUnder(3) };

/** Each separator, and a line that could only be cells divided by it. */
const SEPARATORS: readonly (readonly [string, RegExp])[] = [
  ['\t', /^( ?"?[^\t"]?"? ?\t){5}/],
  [',', /^( ?"?[^,"]?"? ?,){5}/],
  [';', /^( ?"?[^;"]?"? ?;){5}/],
  [' ', /^(\S ){11}\S/],
];
/** The smallest level has two rows: Ricky's, and the ground under it. */
const MIN_SEPARATED_LINES = 2;

/** The grid is looked for in this many lines, which keeps a file of very many cheap. */
export const MAX_SEARCHED_LINES = 1000;

export function bareLine(text: string): BareLine {
  return { text, margin: 0, isAside: false };
}

/** The lines that may hold the grid, and the rest, which can only be notes. */
export function splitLines(all: readonly BareLine[]): { searched: SourceLine[]; rest: TextLine[] } {
  const lines = all.slice(0, MAX_SEARCHED_LINES);
  const rest = all
    .slice(MAX_SEARCHED_LINES)
    .map(({ text, isAside }, index) => ({ number: MAX_SEARCHED_LINES + index + 1, text: text.trimEnd(), isAside }));
  const separator = SEPARATORS.find(
    ([, cells]) => lines.filter(({ text }) => cells.test(text) && /[^\s,;]/.test(text)).length >= MIN_SEPARATED_LINES,
  )?.[0];
  return { searched: lines.map((line, index) => readLine(line, index + 1, separator)), rest };
}

export function isBlank({ text }: Mark): boolean {
  return text.trim() === '';
}

function readLine(
  { text: line, margin, isAside }: BareLine,
  number: number,
  separator: string | undefined,
): SourceLine {
  const cells = separator ? splitCells(line, separator) : [{ text: line, column: 1 }];
  const filled = cells.filter(({ text }) => text.trim() !== '');
  const [first] = filled;
  // A title, a note or a whole row may sit in a single cell.
  const isCells = separator !== undefined && !(filled.length === 1 && first && first.text.trim().length > 1);
  const marks = isCells
    ? cells.slice(0, MAX_MARKS).map(({ text, column }) => mark(text.trim(), margin + column))
    : characterMarks(first?.text ?? line, margin + (first?.column ?? 1));
  return {
    number,
    isAside,
    source: ' '.repeat(margin) + line,
    text: filled.map(({ text }) => text.trimEnd()).join(' '),
    marks: marks.slice(0, marks.findLastIndex((each) => !isBlank(each)) + 1),
    isSpelledOut: marks.length >= BOARD_CELLS,
    isCells,
  };
}

function splitCells(line: string, separator: string): Pick<Mark, 'text' | 'column'>[] {
  const cell = new RegExp(`(?<=^|${separator})(?: ?"((?:[^"]|"")*)"(?=${separator}|$)|[^${separator}]*)`, 'g');
  return Array.from(line.matchAll(cell), ({ 0: plain, 1: quoted, index }) => ({
    text: quoted?.replaceAll('""', '"') ?? plain,
    column: index + 1,
  }));
}

function characterMarks(text: string, firstColumn: number): Mark[] {
  return [...text.slice(0, MAX_MARKS)].flatMap((character, index) => {
    if (/[\p{Cf}\p{M}]/u.test(character)) return [];
    // Word processors turn three dots into one character.
    const characters = character === '…' ? ['.', '.', '.'] : [character];
    return characters.map((each) => mark(each, firstColumn + index));
  });
}

function mark(text: string, column: number): Mark {
  return { text, symbol: symbolSpelledAs(text, 1), column };
}

export function symbolSpelledAs(text: string, rules: RulesVersion = NEWEST_RULES): GridSymbol | undefined {
  return SPELLINGS[rules].get(text) ?? SPELLINGS[rules].get(text.normalize('NFKC'));
}

/** Lines are split under the first rules, since one of them has to be read to know better. */
export function underRules(line: SourceLine, rules: RulesVersion): SourceLine {
  if (rules === 1) return line;
  return { ...line, marks: line.marks.map((each) => ({ ...each, symbol: symbolSpelledAs(each.text, rules) })) };
}
