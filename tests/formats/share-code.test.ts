import { readFileSync } from 'node:fs';
import { toBase32 } from '@exodus/bytes/base32.js';
import crc32 from 'crc-32';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseShareCode } from '../../app/storage/parse-share-code.ts';
import { holdsShareCode, MAX_SHARED_KIB, makeShareCode } from '../../app/storage/share-code.ts';
import { fixtureText } from '../support/boards.ts';

const LEVEL = { kind: 'level', text: readFileSync('levels/level1.txt', 'utf8') };
const { code: CODE } = makeShareCode(LEVEL);
const LINK = `https://games.invalid/ricky/#${CODE}`;
const FIRST_LINK = `https://games.invalid/${fixtureText('release-03e4760/browser/link.txt').trim()}`;
const DAMAGED = { failure: expect.stringContaining('damaged') };

/** A code with the right checksum round any content. */
function codeOf(content, packed = deflateSync(strToU8(content))) {
  const sum = (crc32.buf(packed) >>> 0).toString(16).padStart(8, '0');
  return `ricky-2-${toBase32(packed, { padding: false })}-${sum}`;
}

test('any text comes back from its code as it was', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(parseShareCode(makeShareCode({ kind: 'level', text }).code)).toEqual({ kind: 'level', text });
    }),
  );
});

test.each(['level', 'pack', 'challenge'])('a %s of version 2 opens', (kind) => {
  expect(parseShareCode(fixtureText(`codes/version-2-${kind}.txt`)).kind).toBe(kind);
});

describe.each([
  ['a link', LINK],
  ['a link of version 1', FIRST_LINK],
])('%s', (_, link) => {
  const whole = parseShareCode(link);

  test.each([
    ...[...',)!/。.?\'"»）*_-'].map((mark) => [`with ${mark} after it`, link + mark]),
    ['in a sentence', `[12:03] Ann: try ${link} and tell me`],
    ['in Markdown', `[my level](${link})`],
    ['in angle brackets', `<${link}>`],
    ['in a code fence', `\`\`\`\n${link}\n\`\`\``],
    ['with backslashes', link.replace(/[_#.=-]/g, '\\$&')],
    ['with percent signs', link.replace(/[_=.-]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)],
    ['inside a redirect', `https://mail.invalid/?to=${encodeURIComponent(encodeURIComponent(link))}&from=1`],
    ['wrapped and quoted in a mail', link.replace(/.{1,72}/g, '> $&\r\n')],
    ['with unseen breaks', link.replace(/.{30}/g, '$&\u200b\u00ad')],
    ['with a tracker after it', `${link}?utm_source=chat`],
  ])('opens %s', (_, text) => {
    expect([holdsShareCode(text), whole.kind]).toEqual([true, 'level']);
    expect(parseShareCode(text)).toEqual(whole);
  });

  test('is damaged if it is cut off', () => {
    for (let end = link.indexOf('#'); end < link.length - 3; end++) {
      expect(parseShareCode(link.slice(0, end))).toEqual(DAMAGED);
    }
  });

  test('never opens as another level if it is mistyped', () => {
    const place = fc.integer({ min: link.indexOf('#') + 8, max: link.length - 1 });
    fc.assert(
      fc.property(place, fc.string({ maxLength: 3 }), (at, slip) => {
        expect(parseShareCode(link.slice(0, at) + slip + link.slice(at + 1))).toBeOneOf([DAMAGED, whole]);
      }),
      { numRuns: 1000 },
    );
  });
});

test('the limit is the same for making a code and for opening one', () => {
  const text = 'H'.repeat(MAX_SHARED_KIB * 1024 - JSON.stringify({ kind: 'level', text: '' }).length);
  expect(parseShareCode(makeShareCode({ kind: 'level', text }).code).text).toBe(text);
  const over = { kind: 'level', text: `${text}H` };
  expect(makeShareCode(over).failure).toContain('up to 128 KiB');
  expect(parseShareCode(codeOf(JSON.stringify(over))).failure).toContain('more than 128 KiB');
  expect(parseShareCode(`ricky-2-${'a'.repeat(2 ** 20)}-00000000`).failure).toContain('more than 128 KiB');
});

test('a code from a newer game says so', () => {
  expect(parseShareCode(CODE.replace('ricky-2', 'ricky-3')).failure).toContain('newer version');
});

test('a right checksum round the wrong content is damaged', () => {
  const kind = fc.constantFrom('pack', 'challenge');
  const shaped = fc.record(
    { kind, text: fc.jsonValue(), run: fc.jsonValue(), files: fc.jsonValue() },
    { requiredKeys: ['kind'] },
  );
  const content = fc.oneof(fc.string(), fc.json(), shaped.map(JSON.stringify));
  const code = fc.oneof(
    content.map((each) => codeOf(each)),
    fc.uint8Array({ maxLength: 60 }).map((bytes) => codeOf('', bytes)),
  );
  fc.assert(
    fc.property(code, (each) => void expect(parseShareCode(each)).toEqual(DAMAGED)),
    { numRuns: 500 },
  );
});

test('other fragments, and a level with a link in its notes, are no code', () => {
  const texts = ['', '#top', 'ricky-2026-12-31.rickybackup', `${LEVEL.text}\nPlay it at ${LINK}`];
  expect(texts.filter(holdsShareCode)).toEqual([]);
});
