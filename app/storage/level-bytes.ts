import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type ParsedLevel, parseLevel } from '../game/formats/level-text.ts';
import { type Problem, problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';

export const TOO_LARGE: Problem = problem(
  'too-large',
  'This file is over 1 MiB, the limit for a level. Keep the 20 rows and remove the rest.',
);

/**
 * How files of other kinds begin, once read as text. Text holds no NUL: that catches the remaining kinds, and tells
 * a binary header from a title in an old encoding, which also reads as U+FFFD.
 */
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^\s*\{\\rtf/, 'rich text (RTF)'],
  [/^PK\p{Cc}{2}.*\0/su, 'a word-processor or spreadsheet document, or a zip archive'],
  [/^\uFFFD{2}\p{Cc}.*\0/su, 'a word-processor or spreadsheet document'],
  [/^%PDF-/, 'a PDF document'],
  [/^\s*<(!doctype|html|\?xml)/i, 'a web page or an XML document'],
  [/^(\uFFFDPNG|\uFFFD{4}.*\0|GIF8[79]a|RIFF.{1,4}WEBP|BM.{1,4}\0{4})/su, 'a picture'],
  [/\0/, 'binary data, or UTF-16 with no byte-order mark'],
];

export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  if (bytes.length > MAX_LEVEL_BYTES) return { level: null, problems: [TOO_LARGE] };
  const text = legacyHookDecode(bytes);
  const kind = OTHER_KINDS.find(([start]) => start.test(text))?.[1];
  if (!kind) return parseLevel(text);
  const message =
    `This file seems to be ${kind}, not plain text. Use Save As and choose Plain Text (.txt) in UTF-8; ` +
    'in TextEdit, first choose Format > Make Plain Text.';
  return { level: null, problems: [problem('not-plain-text', message)] };
}
