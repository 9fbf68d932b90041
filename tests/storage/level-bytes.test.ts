import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { hasError } from '../../app/game/formats/problem.ts';
import { parseLevelFile } from '../../app/storage/level-bytes.ts';
import { damaged } from '../formats/damage.ts';
import { fixtureBytes, fixturePath, run } from '../support/boards.ts';

const typed = (name) => fixtureBytes(`as-typed/${name}`);
const CLEAN = typed('same/clean.txt');
const GRID = CLEAN.toString().split('\n').slice(0, 20);
const SAME = readdirSync(fixturePath('as-typed/same'));
const NAMES = { 'name-above.txt': 'The Mine', 'title-of-symbols.txt': 'Doom', 'title.txt': 'Level 7: The Mine of Møn' };
const MESSAGES = {
  'empty.txt': ['error', 'empty-file', 'empty'],
  'nineteen-rows.txt': ['warning', 'too-few-rows', '19 of its 20 rows'],
  'no-key.txt': ['error', 'no-key', 'Put a K'],
  'rich-text.txt': ['error', 'not-plain-text', 'RTF'],
  'small-d-for-door.txt': ['error', 'no-door', 'capital D'],
  'too-wide.txt': ['warning', 'too-wide', 'longer than 20'],
  'two-starts.txt': ['error', 'several-starts', 'Keep one X'],
  'unknown-character.txt': ['warning', 'unknown-character', '"#"'],
};

test.each(SAME)('%s is the clean level', (name) => {
  const level = { grid: GRID, name: NAMES[name] ?? '', notes: '' };
  expect(parseLevelFile(typed(`same/${name}`))).toMatchObject({ level, problems: [] });
});

test.each(readdirSync(fixturePath('as-typed/message')))('%s gets a message that names the cause', (name) => {
  const [severity, code, words] = MESSAGES[name];
  const { problems } = parseLevelFile(typed(`message/${name}`));
  expect(problems).toMatchObject([{ severity, code, message: expect.stringContaining(words) }]);
});

test.each([
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['under the title BMX', Buffer.from(`BMX park\r\n${CLEAN}`)],
  ['under the title PK', Buffer.from(`PK\r\n${CLEAN}`)],
])('it is the same level %s', (_, bytes) => {
  expect(parseLevelFile(bytes)).toMatchObject({ level: { grid: GRID }, problems: [] });
});

test.each([
  ['Windows-1251', '\xD8\xE0\xF5\xF2\xE0', 1],
  ['Windows-1252', 'Caf\xE9', 4],
])('under a title in %s it is the same level, with a warning to save as UTF-8', (_, title, column) => {
  const problems = [{ severity: 'warning', code: 'not-utf-8', line: 1, column }];
  expect(parseLevelFile(Buffer.from(`${title}\r\n${CLEAN}`, 'latin1'))).toMatchObject({
    level: { grid: GRID },
    problems,
  });
});

test.each([
  ['word-processor', 'PK\x03\x04\x14\0\x06\0'],
  ['word-processor', '\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0'],
  ['PDF', '%PDF-1.7\n'],
  ['web page', '<!DOCTYPE html>'],
  ['picture', '\x89PNG\r\n\x1A\n\0\0\0\r'],
  ['picture', '\xFF\xD8\xFF\xE0\0\x10JFIF\0'],
  ['UTF-16 with no byte-order mark', '0\x000\x00'],
])('another kind of file is named: %s', (kind, start) => {
  const message = expect.stringMatching(new RegExp(`${kind}.*Plain Text`));
  expect(parseLevelFile(Buffer.from(start, 'latin1'))).toMatchObject({
    level: null,
    problems: [{ code: 'not-plain-text', message }],
  });
});

test('1 MiB is the limit', () => {
  const padded = (size) => Buffer.concat([CLEAN, Buffer.alloc(size - CLEAN.length, 'note ')]);
  expect(parseLevelFile(padded(2 ** 20)).problems).toEqual([]);
  expect(parseLevelFile(padded(2 ** 20 + 1)).problems).toMatchObject([{ code: 'too-large' }]);
});

test('damaged bytes give an error or a level that plays, and never a throw', () => {
  const files = fc.oneof(...SAME.map((name) => damaged(typed(`same/${name}`))), fc.uint8Array());
  fc.assert(
    fc.property(files, (bytes) => {
      const { level, problems } = parseLevelFile(bytes);
      for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThan(0);
      if (level) expect(`${level.grid.join('\n')}\n`).toMatch(/^([-0HXKD?WMVdb]{20}\n){20}$/);
      if (!hasError(problems)) run(GameController.forLevel(level), 'R20 U20');
    }),
    { numRuns: 400 },
  );
});
