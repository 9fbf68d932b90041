import { expect, test } from 'vitest';
import { DOCUMENT_NAMES, FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { fixtureText } from '../support/boards.ts';

const stored = (name) => fixtureText(`profile/version-1/${name}.json`);

test.each(DOCUMENT_NAMES)('a version 1 file of %s is read whole', (name) => {
  expect(parseDocument(name, stored(name))).toEqual(JSON.parse(stored(name)));
});

test.each(DOCUMENT_NAMES)('a fresh %s fits its own schema', (name) => {
  expect(parseDocument(name, JSON.stringify(FRESH_DOCUMENTS[name]))).toEqual(FRESH_DOCUMENTS[name]);
});

test.each([
  ['nothing', ''],
  ['null', 'null'],
  ['another document', stored('progress')],
  ['small initials', stored('high-scores').replace('ANN', 'ann')],
  ['a negative score', stored('high-scores').replace('"score": 500', '"score": -500')],
  ['an unknown field', stored('high-scores').replace('{', '{"extra": 1,')],
])('high scores that hold %s are damaged', (_, text) => {
  expect(parseDocument('high-scores', text)).toBe('damaged');
});

test('a higher version is newer, whatever its shape', () => {
  expect(parseDocument('progress', '{"version": 99, "worlds": []}')).toBe('newer');
});
