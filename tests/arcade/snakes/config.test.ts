import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsOf, DEFAULT_CONFIG } from '../../../app/arcade/snakes/config.ts';
import { DEFAULT_CONFIG_TEXT, editConfig, parseConfig } from '../../../app/arcade/snakes/config-text.ts';
import { damaged } from '../../formats/damage.ts';
import { fixtureText } from '../../support/boards.ts';

const CLEAN = fixtureText('snakes/game.config');
const { config } = parseConfig(CLEAN);

test('a bare number of action squares is a count', () => {
  expect([config.columns, config.rows]).toEqual([5, 8]);
  expect(countsOf(config)).toEqual({ ladder: 5, snake: 5, reshuffle: 0, 'speed-up': 0 });
});

test('the default file says what the default is', () => {
  expect(parseConfig(DEFAULT_CONFIG_TEXT).config).toEqual(DEFAULT_CONFIG);
});

test.each([
  [/0\.5/g, '0,5'],
  [/0\.5/g, '.5'],
  [/0\.5/g, '50'],
  [/0\.5/g, '50 %'],
  ['= 10', '= 25%'],
  ['5 by 8', '5x8'],
  ['5 by 8', '5 × 8'],
  [/[a-z]/g, (letter) => letter.toUpperCase()],
  [/ = /g, ':'],
  [/ = /g, '\t'],
  [/ = /g, ','],
  [/ = /g, ';'],
  [/ = (.*)/g, ' = “$1”'],
  [/(?<=[a-z]) (?=[a-z])/g, '_'],
  [/\n/g, '\r\n\r\n'],
  [/\n/g, '\r'],
  [/\n/g, ' # why not\n'],
  [/\n/g, ' ; why not\n'],
  [/\n/g, '\n// snake squares percentage = 0.9\n'],
  [/^/, '\uFEFFMy board, 2nd try\n======\n[board]\n'],
  [/^/, 'Snake squares and ladder squares\n'],
  [/$/, 'Have fun!\n'],
])('%s typed as %j makes no difference', (from, to) => {
  const typed = parseConfig(CLEAN.replace(from, to)).config;
  expect([typed.columns, typed.rows, countsOf(typed)]).toEqual([5, 8, countsOf(config)]);
});

test.each([
  ['snake squares', 'snak squars', 4, /Did you mean "snake squares percentage"/],
  ['game grid size', 'size', 1, /Did you mean "game grid size"/],
  [/^/, 'reshufle squares percentage 10\n', 1, /Did you mean "reshuffle squares percentage"/],
  [/$/, 'reshuffle squares percentage = 0.1', 5, /more than the whole: 50% ladders \+ 50% snakes \+ 10% reshuffles/],
  ['= 10', '= 21', 2, /more than half of the board. A board of 40 squares takes 20/],
  ['= 10', '= 51%', 2, /more than half/],
  ['= 10', '= 0.25', 2, /not a whole number of squares/],
  ['= 10', '=', 2, /cannot be empty/],
  ['5 by 8', '2 by 8', 1, /from 3 to 30 columns, not 2/],
  ['5 by 8', '5 by 31', 1, /from 3 to 30 rows, not 31/],
  ['5 by 8', '40', 1, /not a size/],
  ['0.5', '-0.5', 3, /cannot be "-0.5"/],
  ['0.5', 'half', 3, /cannot be "half"/],
  [/$/, 'game grid size = 6 by 6', 5, /also set on line 1/],
  [/snake.*/, '', 3, /missing. Add one such as "snake squares percentage/],
  [/^/, 'x'.repeat(2 ** 20), 1, /over 1 MiB/],
])('a fault is named with its line (%#)', (from, to, line, message) => {
  expect(parseConfig(CLEAN.replace(from, to)).problem).toEqual({ line, message: expect.stringMatching(message) });
});

test('the counts always add up, each within one of its share', () => {
  const cuts = fc.tuple(fc.nat(100), fc.nat(100), fc.nat(100)).map((three) => three.sort((a, b) => a - b));
  fc.assert(
    fc.property(fc.nat(450), cuts, (amount, [a, b, c]) => {
      const shares = { ladder: a, snake: b - a, reshuffle: c - b, 'speed-up': 100 - c };
      const counts = countsOf({ columns: 30, rows: 30, actions: { amount }, shares });
      expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(amount);
      for (const kind in shares) expect(Math.abs(counts[kind] - (amount * shares[kind]) / 100)).toBeLessThan(1);
    }),
  );
});

test('editing keeps comments, line ends, and the spelling of lines that do not change', () => {
  const typed = `Ours\n${CLEAN.replace('0.5', '0.5 # plenty')}`.replaceAll('\n', '\r\n');
  const edited = editConfig(typed, { ...config, shares: { ladder: 1, snake: 50, reshuffle: 10 } });
  expect(edited).toBe(`${typed.replace('0.5 #', '1% #')}reshuffle squares percentage = 10%\r\n`);
});

test('a damaged file is read or names a line, and never throws', () => {
  fc.assert(
    fc.property(damaged(Buffer.from(DEFAULT_CONFIG_TEXT)), (bytes) => {
      const read = parseConfig(bytes.toString());
      expect(read.problem?.line ?? read.snakeLine).toBeGreaterThan(0);
    }),
    { numRuns: 1000 },
  );
});
