import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchFolder } from '../storage/scratch.ts';
import { ricky, rickyWith } from './ricky.ts';

test.each([
  ['chekc', 'neither a command nor a file'],
  ['chekc levels/stroll.txt', 'neither a command nor a file'],
  ['levels/gap.txt levels/pit.txt', 'one file at a time'],
  ['check', 'missing required argument'],
  ['solve levels/stroll.txt --seed 1.5', 'whole number'],
  ['play levels/stroll.txt', 'give its moves'],
  ['play levels/stroll.txt --moves J4', 'not a move'],
  ['play levels/stroll.txt --moves R40 U60', 'in quotes'],
  ['play replays/version-1.ricky --seed 2', 'its own moves and seeds'],
])('ricky %s is wrong usage', (words, message) => {
  expect(ricky(...words.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.each([
  'play levels/stroll.txt --moves \u001B[2J',
  'solve levels/stroll.txt --seed \u001B[2J',
  'render levels/stroll.txt --out \u001B[2J.txt',
  'missing\u001B[2J.txt',
])('the refusal of %j cannot steer the terminal', (words) => {
  const { stderr } = ricky(...words.split(' '));
  expect(stderr).toContain('\uFFFD');
  expect(stderr).not.toContain('\u001B');
});

test('a mistyped option gets its suggestion on a line of its own', () => {
  expect(ricky('check', 'levels', '--jsno').stderr).toBe("error: unknown option '--jsno'\n(Did you mean --json?)\n");
});

test('--help lists the commands', () => {
  expect(ricky('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/check.*solve.*play/s) });
});

test('a missing file is not opened', () => {
  expect(ricky('missing.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
});

test
  .runIf(process.platform !== 'win32')
  .each([
    'play pipe.ricky',
    'proximity --load pipe.ricky',
    'snakes --players A,B --auto --config pipe.ricky',
    'snakes --players A,B --auto --save pipe.ricky',
  ])('ricky %s does not wait on a pipe', (words) => {
  const cwd = scratchFolder();
  execFileSync('mkfifo', ['pipe.ricky'], { cwd });
  expect(rickyWith({ cwd }, ...words.split(' '))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('it is not a file'),
  });
});

test.runIf(process.platform === 'linux')('with no display, it says so', () => {
  expect(ricky()).toMatchObject({ status: 1, stderr: expect.stringMatching(/^There is no display/) });
});
