import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checksum, makeReplay, parseReplay } from '../../app/game/formats/replay-text.ts';
import { BUSY, movesTexts, record, seeds } from '../game/random-play.ts';
import { fixtureText } from '../support/boards.ts';
import { damaged } from './damage.ts';

const TEXT = fixtureText('replays/version-1.ricky');
const { replay: REPLAY } = parseReplay(TEXT);

/** An edit by someone who also puts the check line right. */
function resealed(from, to) {
  const lines = TEXT.replace(from, to).split('\n').filter(Boolean).slice(0, -1);
  return [...lines, `check ${checksum(lines)}`].join('\n');
}

test('a version 1 file still plays to its result, and is written back the same', () => {
  const { game } = parseReplay(TEXT);
  expect(game.snapshot()).toMatchObject({ outcome: 'won', levelIndex: 2, lives: 2, score: 14811, ticks: 557 });
  expect(makeReplay(REPLAY)).toBe(TEXT);
});

test('any run reads back the same, whatever its levels are called', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('"a"\\', 'a\ncheck 00000000', '\u2028 ', '\uD800'),
  );
  fc.assert(
    fc.property(seeds, movesTexts, names, (seed, text, name) => {
      const replay = record([{ ...BUSY, name }, BUSY], seed, text).toReplay();
      expect(parseReplay(Buffer.from(makeReplay(replay)).toString()).replay).toEqual(replay);
    }),
  );
});

test.each([
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${TEXT}`],
  ['no final newline', TEXT.trimEnd()],
  ['spaces and empty lines', `\n${TEXT.replaceAll('\n', ' \n\n\t')}`],
])('it survives an editor that saves it with %s', (_, text) => {
  expect(parseReplay(text).replay).toEqual(REPLAY);
});

describe('is refused', () => {
  test.each([
    ['when empty', '', 'not-a-replay', 'begins with'],
    ['from a newer game', 'ricky-replay 4\nanything', 'replay-too-new', 'Update the game'],
    ['with a changed move', TEXT.replace('moves R', 'moves L'), 'replay-altered', 'has been changed'],
    ['with a changed name', TEXT.replace('name "', 'name "My '), 'replay-altered', 'has been changed'],
    ['with a signature under it', `${TEXT}\nSent from my phone`, 'replay-altered', 'text after its check line'],
    ['with a score that the moves do not reach', resealed(/score \d+/, 'score 99999'), 'replay-altered', 'do not lead'],
    ['with a false outcome', resealed('result won', 'result playing'), 'replay-altered', 'do not lead'],
    ['with a level that its moves do not win', resealed('K', '0'), 'replay-altered', 'do not lead'],
    ['with a false length', resealed(/ticks \d+/, 'ticks 5'), 'replay-altered', 'has been changed'],
    ['with a level that has no start', resealed('X', '0'), 'replay-altered', 'has been changed'],
    ['with no lives', resealed('lives 3', 'lives 0'), 'replay-altered', 'has been changed'],
    ['past ten hours in one level', resealed('moves ', 'moves N2160000 '), 'replay-too-long', '10 hours'],
    ['past ten hours in all', resealed(/moves /g, 'moves N1000000 '), 'replay-too-long', '10 hours'],
  ])('%s', (_, text, code, words) => {
    expect(parseReplay(text)).toMatchObject({ problem: { code, message: expect.stringContaining(words) } });
  });

  test('as cut off, wherever the cut falls', () => {
    const codes = new Set();
    for (let end = 'ricky-replay 1'.length; end < TEXT.length - 1; end++) {
      codes.add(parseReplay(TEXT.slice(0, end)).problem?.code);
    }
    expect([...codes]).toEqual(['replay-cut-off']);
  });
});

test('damage gives a problem or the very same replay', () => {
  fc.assert(
    fc.property(damaged(Buffer.from(TEXT)), (bytes) => {
      const parsed = parseReplay(bytes.toString());
      expect(parsed.problem?.severity ?? parsed.replay).toEqual(parsed.problem ? 'error' : REPLAY);
    }),
    { numRuns: 300 },
  );
});

test('damage under a correct check line never throws', () => {
  fc.assert(
    fc.property(damaged(Buffer.from(TEXT)), (bytes) => {
      expect(() => parseReplay(resealed(TEXT, () => bytes.toString()))).not.toThrow();
    }),
    { numRuns: 300 },
  );
});
