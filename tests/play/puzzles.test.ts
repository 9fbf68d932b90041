import { expect, test } from 'vitest';
import { parseCode } from '../../app/generator/calendar.ts';
import { Practice } from '../../app/play/practice.ts';
import {
  codeOfDay,
  countIfSolved,
  dailyLevel,
  dayOfCode,
  generatorOf,
  keepDaily,
  keepEndless,
  lastOpenDay,
  mismatchOf,
  NO_PACK,
  solvedOn,
  streakOf,
  unfinishedEndless,
  withCode,
} from '../../app/play/puzzles.ts';
import { playerWith, walk } from './packs.ts';

function puzzler() {
  const player = playerWith([1, 2, 3, 4, 5]);
  const { profile, surroundings } = player;
  const levelOf = (number) => player.level(number).level;
  const win = (level) => walk(new Practice(surroundings, { number: 0, level }, () => NO_PACK));
  const solve = (day, number) => {
    keepDaily(profile, day, 'easy', levelOf(number));
    win(dailyLevel(profile, day, 'easy'));
  };
  return { profile, levelOf, win, solve };
}

test('a streak is the days in a row, and stands until a whole day has been missed', () => {
  const { profile, solve } = puzzler();
  solve('2026-12-31', 1);
  solve('2027-01-01', 2);
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOf(profile, today))).toEqual([2, 2, 0]);
  solve('2027-01-03', 3);
  solve('2027-01-02', 4);
  expect(streakOf(profile, '2027-01-03')).toBe(4);
});

test('a clock set back loses neither the later days nor the streak', () => {
  const { profile, solve } = puzzler();
  solve('2027-01-01', 1);
  solve('2027-01-02', 2);
  expect([lastOpenDay(profile, '2026-06-01'), streakOf(profile, '2026-06-01')]).toEqual(['2027-01-02', 2]);
});

test("a day's puzzle stays the grid that he first opened", () => {
  const { profile, levelOf, solve } = puzzler();
  solve('2027-01-01', 1);
  keepDaily(profile, '2027-01-01', 'easy', levelOf(2));
  expect(dailyLevel(profile, '2027-01-01', 'easy').grid).toEqual(levelOf(1).grid);
  expect(solvedOn(profile, '2027-01-01')).toEqual(['easy']);
});

test("a code is a day's if that day has come, here or across the date line", () => {
  const days = ['2027-01-01', '2027-03-01', '2027-03-02'].map((day) => dayOfCode(codeOfDay(day, 'easy'), '2027-02-28'));
  expect(days).toEqual(['2027-01-01', '2027-03-01', undefined]);
  for (const seed of [482913, 20270231])
    expect(dayOfCode({ ...codeOfDay('', 'easy'), seed }, '2028-01-01')).toBeUndefined();
});

test("a day's puzzle that he solved from a file or a link counts for its day", () => {
  const { profile, levelOf, win } = puzzler();
  win(levelOf(1));
  for (const [difficulty, number] of Object.entries({ easy: 1, hard: 2 })) {
    countIfSolved(profile, '2027-01-01', codeOfDay('2027-01-01', difficulty), levelOf(number));
  }
  expect([solvedOn(profile, '2027-01-01'), streakOf(profile, '2027-01-01')]).toEqual([['easy'], 1]);
});

test('an endless puzzle waits until it is solved', () => {
  const { profile, levelOf, win } = puzzler();
  const code = { generator: 7, difficulty: 'hard', seed: 123456 };
  keepEndless(profile, code, withCode(levelOf(1), code));
  expect([unfinishedEndless(profile, 'hard').code, unfinishedEndless(profile, 'easy')]).toEqual([code, undefined]);
  win(levelOf(1));
  expect(unfinishedEndless(profile, 'hard')).toBeUndefined();
});

test('a puzzle that was stored with a code of the first kind is the first generator’s', () => {
  expect(generatorOf({ notes: 'Puzzle M-482913' })).toBe(1);
});

test.each([
  ['M-482913', 1, undefined],
  ['2M-482913', 2, undefined],
  ['M-482913', 2, expect.stringContaining('older version of the game (generator 1; yours is 2)')],
  ['2M-482913', 1, expect.stringContaining('newer version of the game (generator 2; yours is 1)')],
])('the code %s is played or refused by generator %i', (typed, own, refusal) => {
  expect(mismatchOf(parseCode(typed), own)).toEqual(refusal);
});
