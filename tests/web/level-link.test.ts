import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_LINKED_BYTES, makeLevelLink, parseLevelLink } from '../../renderer/web/level-link.ts';

const TEXT = readFileSync('levels/level1.txt', 'utf8');
const PAGE = 'https://games.invalid/ricky/';
const fragmentOf = (text) => new URL(makeLevelLink(text, PAGE).link).hash;
const LINK = fragmentOf(TEXT);
const DAMAGED = { failure: expect.stringContaining('damaged') };

test('any text comes back from its link as it was', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (text) => {
      expect(parseLevelLink(fragmentOf(text))).toEqual({ text });
    }),
  );
});

// The second rules have a longer legend.
test.each([
  ['levels', 600],
  ['levels/lost-star', 700],
])('the link of every level in %s is short enough for a chat message', (folder, most) => {
  const files = readdirSync(folder).filter((name) => name.startsWith('level'));
  const lengths = files.map((name) => fragmentOf(readFileSync(`${folder}/${name}`, 'utf8')).length);
  expect(Math.max(...lengths)).toBeLessThan(most);
});

test('a level at the limit has a link, and one past it is told the limit', () => {
  const text = 'H'.repeat(MAX_LINKED_BYTES);
  expect(parseLevelLink(fragmentOf(text))).toEqual({ text });
  expect(makeLevelLink(`${text}H`, PAGE).failure).toContain('up to 8 KiB');
});

test('a link cut off anywhere is damaged', () => {
  for (let end = '#level='.length; end < LINK.length; end++)
    expect(parseLevelLink(LINK.slice(0, end))).toEqual(DAMAGED);
});

test('a mistyped link never opens as another level', () => {
  const place = fc.integer({ min: '#level='.length, max: LINK.length - 1 });
  fc.assert(
    fc.property(place, fc.string({ maxLength: 3 }), (at, slip) => {
      expect(parseLevelLink(LINK.slice(0, at) + slip + LINK.slice(at + 1))).toBeOneOf([DAMAGED, { text: TEXT }]);
    }),
    { numRuns: 2000 },
  );
});

test('a fragment about something else is left alone', () => {
  expect([parseLevelLink(''), parseLevelLink('#top')]).toEqual([null, null]);
});
