import { filetypemime } from 'magic-bytes.js';
import { LINE_END } from '../game/formats/fields.ts';
import { type ParsedLevel, parseLevel } from '../game/formats/level-text.ts';
import { hasError, type Problem, problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { type TextId, t } from '../text/catalogue.ts';
import { decodeText, type FileText, REPLACEMENT_CHARACTER } from './text-files.ts';

export function tooLarge(): Problem {
  const message = t('problem.too-large');
  return problem('too-large', message);
}

/** Formats that are text, but not plain text, by how they begin. */
const TEXT_FORMATS: readonly (readonly [start: RegExp, kind: TextId])[] = [
  [/^\s*\{\\rtf/, 'file-kind.rtf'],
  [/^%PDF-/, 'file-kind.pdf'],
  [/^\s*<(!doctype|html|\?xml)/i, 'file-kind.markup'],
];

/** Binary formats that a player might take for a level, by media type. */
const BINARY_FORMATS: readonly (readonly [mediaType: RegExp, kind: TextId])[] = [
  [/^application\/zip$/, 'file-kind.zip'],
  [/^application\/msword$/, 'file-kind.document'],
  [/^image\//, 'file-kind.picture'],
];

/** Undefined for plain text. */
function otherKindOf({ bytes, text }: FileText): TextId | undefined {
  const textKind = TEXT_FORMATS.find(([start]) => start.test(text))?.[1];
  // Text never holds a NUL. Its first letters prove nothing: a title may begin with "BM", as a bitmap does.
  if (textKind || !text.includes('\0')) return textKind;
  const mediaTypes = filetypemime(bytes);
  return BINARY_FORMATS.find(([pattern]) => mediaTypes.some((type) => pattern.test(type)))?.[1] ?? 'file-kind.binary';
}

/** What is wrong with the way that a file was saved: an error if it is not plain text, a warning if it is not UTF-8. */
export function savingProblems(file: FileText): Problem[] {
  const kind = otherKindOf(file);
  if (kind) return [problem('not-plain-text', t('problem.not-plain-text', { kind: t(kind) }))];
  if (file.isUnicode) return [];
  const before = file.text.slice(0, file.text.indexOf(REPLACEMENT_CHARACTER)).split(LINE_END);
  const position = { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
  return [problem('not-utf-8', t('problem.not-utf-8'), position)];
}

export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  return bytes.length > MAX_LEVEL_BYTES
    ? { level: null, problems: [tooLarge()] }
    : parseDecodedLevel(decodeText(bytes));
}

export function parseDecodedLevel(file: FileText): ParsedLevel {
  const saving = savingProblems(file);
  if (hasError(saving)) return { level: null, problems: saving };
  const { level, problems } = parseLevel(file.text);
  return { level, problems: [...problems, ...saving].sort((a, b) => a.line - b.line) };
}
