import { LINE_END } from '../game/formats/fields.ts';
import { type ParsedLevel, parseLevel } from '../game/formats/level-text.ts';
import { hasError, type Problem, problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { type TextId, t } from '../text/catalogue.ts';
import { decodeText, type FileText } from './text-files.ts';

export function tooLarge(): Problem {
  const message = t('problem.too-large');
  return problem('too-large', message);
}

/**
 * How files of other kinds begin, once read as text. Text holds no NUL: that catches the remaining kinds, and tells
 * a binary header from a title in an old encoding, which also reads as U+FFFD.
 */
const OTHER_KINDS: readonly (readonly [RegExp, TextId])[] = [
  [/^\s*\{\\rtf/, 'file-kind.rtf'],
  [/^PK\p{Cc}{2}.*\0/su, 'file-kind.zip'],
  [/^\uFFFD{2}\p{Cc}.*\0/su, 'file-kind.document'],
  [/^%PDF-/, 'file-kind.pdf'],
  [/^\s*<(!doctype|html|\?xml)/i, 'file-kind.markup'],
  [/^(\uFFFDPNG|\uFFFD{4}.*\0|GIF8[79]a|RIFF.{1,4}WEBP|BM.{1,4}\0{4})/su, 'file-kind.picture'],
  [/\0/, 'file-kind.binary'],
];

/** What is wrong with the way that a file was saved: an error if it is not plain text, a warning if it is not UTF-8. */
export function savingProblems({ text, isUnicode }: FileText): Problem[] {
  const kind = OTHER_KINDS.find(([start]) => start.test(text))?.[1];
  if (kind) return [problem('not-plain-text', t('problem.not-plain-text', { kind: t(kind) }))];
  if (isUnicode) return [];
  const before = text.slice(0, text.indexOf('\uFFFD')).split(LINE_END);
  const place = { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
  return [problem('not-utf-8', t('problem.not-utf-8'), place)];
}

export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  if (bytes.length > MAX_LEVEL_BYTES) return { level: null, problems: [tooLarge()] };
  const file = decodeText(bytes);
  const saving = savingProblems(file);
  if (hasError(saving)) return { level: null, problems: saving };
  const { level, problems } = parseLevel(file.text);
  return { level, problems: [...problems, ...saving].sort((a, b) => a.line - b.line) };
}
