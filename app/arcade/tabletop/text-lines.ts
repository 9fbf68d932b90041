import { LINE_END } from '../../game/formats/fields.ts';
import { t } from '../../text/catalogue.ts';

/** The limit for any text that a board game reads. */
export const MAX_TEXT_LENGTH = 1024 * 1024;
const LONGEST_QUOTE = 40;

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** A line of the form `key: value`. */
export interface Field {
  readonly line: number;
  readonly key: string;
  readonly value: string;
}

export interface TextProblem {
  readonly line: number;
  readonly message: string;
}

export interface Refused {
  readonly problem: TextProblem;
}

export class TextError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Readers throw a TextError from any depth, and their callers get it as a value. */
export function reading<Value>(read: () => Value): Value | Refused {
  try {
    return read();
  } catch (error) {
    if (error instanceof TextError) return { problem: { line: error.line, message: error.message } };
    throw error;
  }
}

/** The lines that hold anything, with single spaces. */
export function linesOf(text: string, longest = MAX_TEXT_LENGTH): Line[] {
  if (text.length > longest) throw new TextError(1, t('game-text.too-large'));
  if (/^\s*(\{\\rtf|%PDF-|PK\p{Cc})|\0/u.test(text)) {
    throw new TextError(1, t('game-text.not-plain'));
  }
  const lines = text.split(LINE_END);
  const coloured = lines.findIndex((each) => /\p{Cc}\[[\d;]{1,20}m/u.test(each));
  if (coloured >= 0) throw new TextError(coloured + 1, t('game-text.colour-codes'));
  return lines
    .map((each, index) => ({ line: index + 1, text: each.replace(/\s+/g, ' ').trim() }))
    .filter((each) => each.text !== '');
}

export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD')}"`;
}

export function fieldNamed(fields: readonly Field[], key: string, endLine: number): Field {
  const [field, again] = fields.filter((each) => each.key === key);
  if (!field) throw new TextError(endLine, t('game-text.missing', { key }));
  if (again) throw new TextError(again.line, t('game-text.twice', { key }));
  return field;
}

export function refuseOthers(fields: readonly Field[], known: RegExp): void {
  const other = fields.find(({ key }) => !known.test(key));
  if (other) throw new TextError(other.line, t('game-text.no-part', { key: quoted(other.key) }));
}

export interface BoardSize {
  readonly columns: number;
  readonly rows: number;
}

/** `12 by 10`, `12x10` and the like. */
export function readSize({ line, value }: Omit<Field, 'key'>, least: number, most: BoardSize): BoardSize {
  const [, columns, rows] = (/^(-?\d+) ?(?:by|[x×*]) ?(-?\d+)$/i.exec(value) ?? []).map(Number);
  if (columns === undefined || rows === undefined) {
    throw new TextError(line, t('game-text.not-a-size', { value: quoted(value) }));
  }
  const size = { columns, rows };
  for (const side of ['columns', 'rows'] as const) {
    if (size[side] >= least && size[side] <= most[side]) continue;
    throw new TextError(line, t('game-text.size-range', { least, most: most[side], side, length: size[side] }));
  }
  return size;
}
