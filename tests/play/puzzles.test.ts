import { expect, test } from 'vitest';
import { levelIdOf } from '../../app/game/level-id.ts';
import { parseCode } from '../../app/generator/calendar.ts';
import { dailyRecordOf } from '../../app/play/daily-record.ts';
import { Practice } from '../../app/play/practice.ts';
import {
  codeOfDay,
  countIfSolved,
  dailyLevel,
  dailyLevelId,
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
import { keepRecord } from '../../app/play/records.ts';
import { changesToMerge } from '../../app/profile/merge.ts';
import { FLOOR, fixtureText, second } from '../support/boards.ts';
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
  return { profile, surroundings, levelOf, win, solve };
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
  expect([
    unfinishedEndless(profile, { difficulty: 'hard' }).code,
    unfinishedEndless(profile, { difficulty: 'easy' }),
  ]).toEqual([code, undefined]);
  win(levelOf(1));
  expect(unfinishedEndless(profile, { difficulty: 'hard' })).toBeUndefined();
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

test('an endless puzzle about an idea has a place of its own, and its copy must need the idea', () => {
  const { profile, levelOf } = puzzler();
  const plain = { generator: 2, difficulty: 'hard', seed: 123456 };
  const about = { ...plain, idea: 'stack' };
  for (const [index, code] of [plain, about].entries()) keepEndless(profile, code, withCode(levelOf(index + 1), code));
  expect(unfinishedEndless(profile, { difficulty: 'hard' }).code).toEqual(plain);
  expect(unfinishedEndless(profile, { difficulty: 'hard', idea: 'stack' })).toMatchObject({
    code: about,
    level: { grid: levelOf(2).grid, needs: ['stack'] },
  });
  expect(dayOfCode({ ...codeOfDay('2027-01-01', 'easy'), idea: 'stack' }, '2027-02-01')).toBeUndefined();
});

function openDay({ profile, surroundings }, date) {
  const day = `2027-01-0${date}`;
  keepDaily(profile, day, 'easy', withCode(second(`XK${'.'.repeat(date)}D`, FLOOR), codeOfDay(day, 'easy')));
  return new Practice(surroundings, { number: 0, level: dailyLevel(profile, day, 'easy') }, () => NO_PACK);
}

test('the record counts days opened, the best streak, and wins that no hint came before', () => {
  const player = puzzler();
  for (const date of [1, 2, 6]) walk(openDay(player, date));
  openDay(player, 3).noteHint();
  walk(openDay(player, 3));
  openDay(player, 1).noteHint();
  openDay(player, 4);
  const record = { daysPlayed: 5, streak: 1, bestStreak: 3, solved: 4, solvedUnhinted: 3 };
  expect(dailyRecordOf(player.profile, '2027-01-07')).toEqual(record);

  // As 0.2 stored a win that had help.
  keepRecord(player.profile, dailyLevel(player.profile, '2027-01-04', 'easy'));
  expect(dailyRecordOf(player.profile, '2027-01-07')).toEqual({ ...record, bestStreak: 4, solved: 5 });
});

test("a backup's hints come with it, but spoil no win of his own", () => {
  const [mine, theirs] = [puzzler(), puzzler()];
  walk(openDay(mine, 1));
  for (const date of [1, 2]) {
    openDay(theirs, date).noteHint();
    walk(openDay(theirs, date));
  }
  for (const change of changesToMerge(mine.profile.data, theirs.profile.data, (id) => id)) mine.profile.save(change);
  expect(dailyRecordOf(mine.profile, '2027-01-02')).toMatchObject({ solved: 2, solvedUnhinted: 1 });
});

test('the quick id of a stored puzzle is the one that the parser gives', () => {
  const { profile } = puzzler();
  const { daily } = JSON.parse(fixtureText('profile/version-1/puzzles.json'));
  profile.save({ to: 'puzzles', daily: { ...daily, '2030-01-01 hard': fixtureText('generator-2/easy-1.txt') } });
  keepDaily(profile, '2030-01-01', 'easy', { ...second('XK?KD', FLOOR), keys: 'all', pickups: ['fast'] });
  for (const key of Object.keys(profile.read('puzzles').daily).map((each) => each.split(' '))) {
    expect(dailyLevelId(profile, ...key)).toBe(levelIdOf(dailyLevel(profile, ...key)));
  }
});
