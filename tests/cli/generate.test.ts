import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../storage/scratch.ts';
import { fixtureText } from '../support/boards.ts';
import { ricky } from './ricky.ts';

test("a date gives that day's level, and the next the next day's, with every field", { timeout: 60_000 }, () => {
  const { status, json } = ricky('generate', '--difficulty', 'easy', '--date', '2026-12-31', '--count', '2', '--json');
  expect([status, ...json.map(({ seed }) => seed)]).toEqual([0, 20261231, 20270101]);
  expect(json[1]).toEqual({
    ...{ seed: 20270101, difficulty: 'easy', generator: 2, name: expect.stringMatching(/^The /) },
    ...{ grid: expect.any(Array), text: fixtureText('generator-2/easy-20270101.txt') },
    ...{ parTicks: expect.any(Number), slackTicks: expect.any(Number), changes: expect.any(Number) },
    ideas: ricky('check', '--ideas', '--json', 'generator-2/easy-20270101.txt').json[0].ideas,
  });
});

test('a pack is added to, never written over, and passes a check', { timeout: 60_000 }, () => {
  const mine = fixtureText('levels/stroll.txt');
  const folder = scratchFolder({ 'Level1.txt': mine });
  expect(ricky('generate', '--difficulty', 'easy', '--seed', '1', '--out', folder).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['Level1.txt', 'level2.txt']);
  expect(readFileSync(join(folder, 'Level1.txt'), 'utf8')).toBe(mine);
  expect(ricky('check', folder, '--json').json).toMatchObject([
    { rules: 1, changes: 0, gems: 0, gemParTicks: null, unproven: [] },
    { rules: 3, fair: true, unproven: [] },
  ]);
});

test('a level needs each idea that is asked for', { timeout: 60_000 }, () => {
  const { json } = ricky(
    'generate',
    '--difficulty',
    'easy',
    '--idea',
    'Stand-On-Crate',
    '--idea',
    'stand-on-robot',
    '--json',
  );
  expect(json[0].ideas).toEqual(expect.arrayContaining(['stand-on-crate', 'stand-on-robot']));
});

test('an unknown idea lists the known ones', () => {
  expect(ricky('generate', '--idea', 'stack,fly')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/fly.*stand-on-crate, .*through-the-corner/),
  });
});

test.each([
  ['--date', '2027-02-30'],
  ['--difficulty', 'brutal'],
  ['--count', '0'],
  ['--count', '10001'],
])('%s %s is refused by name', (...words) => {
  expect(ricky('generate', ...words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words[1]),
  });
});
