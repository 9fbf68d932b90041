import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../storage/scratch.ts';
import { fixturePath, fixtureText, sampleLevel } from '../support/boards.ts';
import { ricky } from './ricky.ts';

test('a beatable level has every field, and status 0', () => {
  const { grid } = sampleLevel('stroll');
  const line = { file: 'levels/stroll.txt', name: '', grid, problems: [], verdict: 'beatable', reason: null };
  expect(ricky('check', 'levels/stroll.txt', '--json')).toMatchObject({
    status: 0,
    stderr: '',
    json: [{ ...line, parTicks: 77, slackTicks: 30 }],
  });
});

test('each bad level gets its line, the rest are still checked, and the status is 1', () => {
  const files = [
    'levels/gap.txt',
    'levels/corridor.txt',
    'as-typed/message/no-key.txt',
    'missing.txt',
    'levels/ladder.txt',
  ];
  const noKey = { severity: 'error', code: 'no-key', message: expect.any(String), line: 1, column: 1 };
  expect(ricky('check', ...files, '--json')).toMatchObject({
    status: 1,
    json: [
      { verdict: 'unbeatable', reason: 'key-unreachable', parTicks: null, slackTicks: null },
      { verdict: 'unbeatable', reason: 'blocked-by-enemies' },
      { verdict: 'invalid', reason: null, grid: { length: 20 }, problems: [noKey] },
      { verdict: 'invalid', grid: null, problems: [{ code: 'unreadable' }] },
      { verdict: 'beatable', parTicks: 167 },
    ],
  });
});

test('people get a pack in order, with places, and no control characters; a warning is no failure', () => {
  const level = fixtureText('levels/stroll.txt');
  const folder = scratchFolder({
    'level10.txt': `${level}\nname: \u001B[2JTen`,
    'level9.txt': level.replace('000', '00#'),
  });
  const { status, stdout } = ricky('check', folder);
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringContaining('level9.txt:1:3: warning: "#" is not a symbol'),
    expect.stringContaining('level9.txt: beatable, par 77 ticks'),
    expect.stringContaining('level10.txt ([2JTen): beatable'),
  ]);
  expect(status).toBe(0);
});

test('--suggest lists the edits that mend a level, and only when asked', () => {
  const { status, json } = ricky(
    'check',
    'levels/corridor.txt',
    'levels/stroll.txt',
    'none.txt',
    '--suggest',
    '--json',
  );
  expect(status).toBe(1);
  expect(json[0].suggestions[0]).toEqual({ column: 18, row: 18, symbol: 'H' });
  expect(json.map(({ suggestions }) => suggestions.length)).toEqual([3, 0, 0]);
  expect(ricky('check', 'levels/corridor.txt', '--suggest').stdout).toContain('H (Ladder) at row 19, column 19');
  expect(ricky('check', 'levels/corridor.txt', '--json').json[0]).not.toHaveProperty('suggestions');
});

test('--ideas lists those that a level needs, and null where there is no win', () => {
  const files = ['hold-the-gate', 'left-behind'].map((name) => fixturePath(`rules-3/${name}.txt`));
  const { json } = ricky('check', '--ideas', '--json', ...files);
  expect(json.map(({ rules, ideas, unproven }) => [rules, ideas, unproven])).toEqual([
    [3, ['stand-on-crate', 'crate-on-plate'], []],
    [3, null, []],
  ]);
  expect(ricky('check', '--ideas', files[0]).stdout).toContain('Needs crate-on-plate (Dead weight)');
});

test('a needs: line is checked unasked, and one that is not met fails', () => {
  const text = fixtureText('rules-3/hold-the-gate.txt');
  const folder = scratchFolder({
    'level1.txt': `${text}\nneeds: crate-on-plate`,
    'level2.txt': `${text}\nneeds: crate-on-plate, smash`,
  });
  expect(ricky('check', `${folder}/level1.txt`, '--json')).toMatchObject({ status: 0, json: [{ unmetNeeds: [] }] });
  expect(ricky('check', folder, '--json')).toMatchObject({ status: 1, json: [{}, { unmetNeeds: ['smash'] }] });
  expect(ricky('check', folder).stdout.match(/Does not need \S+/g)).toEqual(['Does not need smash']);
});

test("a mistake in a pack's paths is a warning with its line", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'level1.txt'), fixtureText('levels/stroll.txt'));
  writeFileSync(join(folder, 'pack.txt'), 'title: Caves\npath: 1, 2');
  expect(ricky('check', folder)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/pack\.txt:2:1.*no level 2/),
  });
});
