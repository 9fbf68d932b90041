import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDEA_IDS } from '../../app/game/ideas/table.ts';
import { dayAfter, dayBefore, makeCode, parseCode, parseDay, seedOfDay } from '../../app/generator/calendar.ts';
import { DIFFICULTIES } from '../../app/generator/difficulty.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const isoDay = (ms) => new Date(ms).toISOString().slice(0, 10);

test('days follow one another as on the wall', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10_958, max: 60_000 }), (days) => {
      const [day, next] = [isoDay(days * DAY_MS), isoDay((days + 1) * DAY_MS)];
      expect([parseDay(day), dayAfter(day), dayBefore(next)]).toEqual([day, next, day]);
    }),
    { numRuns: 2000 },
  );
  expect([dayAfter('2100-02-28'), dayAfter('2400-02-28')]).toEqual(['2100-03-01', '2400-02-29']);
});

test.each(['2027-02-29', '2027-13-01', '2027-00-10', '1999-12-31', '27-01-01', '31/01/2027', ''])(
  '"%s" is no day',
  (text) => expect(parseDay(text)).toBeUndefined(),
);

test('a day is its own seed', () => {
  expect(seedOfDay(parseDay(' 2027-1-5 '))).toBe(20270105);
});

test('a code comes back as it was made', () => {
  const codes = fc.record({
    generator: fc.integer({ min: 1, max: 99 }),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    seed: fc.nat(999_999_999),
  });
  fc.assert(fc.property(codes, (code) => void expect(parseCode(makeCode(code))).toEqual(code)));
});

test.each(['m-402913', ' M 402 913 ', 'M–402913.', 'medium: 4O2913', 'Ｍ－４０２９１３', '1M-402913', '1 m 402913'])(
  'a friend may type "%s"',
  (text) => expect(parseCode(text)).toEqual({ generator: 1, difficulty: 'medium', seed: 402913 }),
);

test.each(['402913', 'M', 'X-402913', '0M-402913', 'M-4029130000', ''])('"%s" is no code', (text) => {
  expect(parseCode(text)).toBeUndefined();
});

test('a code names its idea by a number that never changes', () => {
  const codes = IDEA_IDS.map((idea) => ({ generator: 2, difficulty: 'easy', seed: 7, idea }));
  expect(codes.map(makeCode).map(parseCode)).toEqual(codes);
  const ideas = ['2E-7-A1', '2e 7 a1O', '2E-7-A21', '2E7A32'].map((text) => parseCode(text).idea);
  expect(ideas).toEqual(['stand-on-crate', 'leave-robot-behind', 'robot-trapdoor', 'through-the-corner']);
  expect(['2E-7-A', '2E-7-A0', '2E-7-A33'].map(parseCode)).toEqual([undefined, undefined, undefined]);
});
