import { SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { fieldPattern } from './fields.ts';
import { isBlank, type Mark, type SourceLine } from './source-lines.ts';

/** `doubtful` could be a row or not: `=====`, or a title such as `BMX` whose letters are all symbols. */
export type LineKind = 'empty' | 'row' | 'doubtful' | 'prose';

export interface KindedLine extends SourceLine {
  readonly kind: LineKind;
}

export const FIELD = fieldPattern('name|title|author|hint|needs');

/** A stray letter says "prose" much more loudly than a stray `#` does. */
const UNKNOWN_LETTER_WEIGHT = 5;
const LETTER = /\p{L}/u;
/** Two different letters side by side. */
const WORD = /(\p{L})(?!\1)\p{L}/iu;
const WORDS_ONLY = /^\p{L}+( [\p{L}1-9]+)*[!?]*$/u;

export function withKinds(lines: readonly SourceLine[]): KindedLine[] {
  const airIsLetterO = lines.filter(({ text }) => /ooo|^o+$/i.test(text)).length > 2;
  const kinded = lines.map((line): KindedLine => ({ ...line, kind: kindOf(line, airIsLetterO) }));
  const first = kinded.find(({ kind }) => kind === 'row');
  // A whole row of dashes is as likely a ceiling.
  if (!first || first.isSpelledOut || !isUnderline(first, kinded)) return kinded;
  return kinded.with(first.number - 1, { ...first, kind: 'doubtful' });
}

/** Whether it is dashes alone, directly under a title. */
export function isUnderline({ text, number, isCells }: SourceLine, lines: readonly KindedLine[]): boolean {
  const above = lines[number - 2];
  return !isCells && /^-{2,}$/.test(text) && above?.kind === 'prose' && !FIELD.test(above.text);
}

/** The marks that could land on the board, whatever the indentation. */
export function inkOf({ marks }: SourceLine): Mark[] {
  const start = marks.findIndex((mark) => !isBlank(mark));
  return marks.slice(start, start + BOARD_CELLS).filter((mark) => !isBlank(mark));
}

export function isFilled({ kind }: KindedLine): boolean {
  return kind === 'row' || kind === 'doubtful';
}

export function isWrittenAir(mark: Mark | undefined): boolean {
  return mark?.symbol === SYMBOLS.air && !isBlank(mark);
}

function kindOf(line: SourceLine, airIsLetterO: boolean): LineKind {
  if (line.marks.length === 0) return 'empty';
  if (FIELD.test(line.text)) return 'prose';

  const text = line.text.trim().slice(0, 2 * BOARD_CELLS);
  const ink = inkOf(line);
  const looksLikeRow = ink.reduce((sum, mark) => sum + weightOf(mark), 0) > 0;
  const hasRowShape = line.marks.length === BOARD_CELLS && ink.length === BOARD_CELLS;
  if (!looksLikeRow) return WORD.test(text) && !hasRowShape ? 'prose' : 'doubtful';

  if (line.isCells || hasRowShape || !WORD.test(text)) return 'row';
  // Only two vowels are symbols, so they mark a real word: an "o" unless it is this file's air, and an "a" in a word that
  // has one capital.
  const hasVowel = (!airIsLetterO && /o/i.test(text)) || /\b\p{Lu}\p{Ll}*a\p{Ll}*\b/u.test(text);
  if (!WORDS_ONLY.test(text)) return hasVowel && !text.includes(SYMBOLS.air) ? 'doubtful' : 'row';
  if (!airIsLetterO) return hasVowel ? 'prose' : 'doubtful';
  return /ooo/i.test(text) || text.startsWith('o') ? 'row' : 'doubtful';
}

function weightOf({ symbol, text }: Mark): number {
  if (symbol) return 1;
  return LETTER.test(text) ? -UNKNOWN_LETTER_WEIGHT : -1;
}
