import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../storage/scratch.ts';
import { play, sampleLevel } from '../support/boards.ts';
import { ricky } from './ricky.ts';

test('the routes win, and --out saves them as one run that play verifies', () => {
  const out = join(scratchFolder(), 'run.ricky');
  const { status, json } = ricky(
    'solve',
    'levels/stroll.txt',
    'levels/dodge.txt',
    '--seed',
    '5',
    '--out',
    out,
    '--json',
  );
  expect({ status, json }).toMatchObject({
    status: 0,
    json: [
      { file: 'levels/stroll.txt', verdict: 'beatable', reason: null, ticks: 77, moves: 'R77' },
      { file: 'levels/dodge.txt', ticks: 607 },
    ],
  });
  expect(play(sampleLevel('dodge'), json[1].moves, 5).snapshot()).toMatchObject({ outcome: 'won', lives: 3 });
  expect(readFileSync(out, 'utf8')).toContain('seed 5');
  expect(ricky('play', out, '--json')).toMatchObject({ status: 0, json: [{ outcome: 'won', ticks: 684 }] });
});

test('with no route there are no moves and no file', () => {
  const out = join(scratchFolder(), 'run.ricky');
  expect(ricky('solve', 'levels/pit.txt', '--out', out, '--json')).toMatchObject({
    status: 1,
    json: [{ verdict: 'unbeatable', reason: 'door-unreachable', ticks: null, moves: null }],
  });
  expect(existsSync(out)).toBe(false);
});

test.each(['level1.txt', 'notes.ricky'])('--out replaces nothing but a replay, and so not %s', (name) => {
  const out = join(scratchFolder({ [name]: 'my work' }), name);
  expect(ricky('solve', 'levels/stroll.txt', '--out', out).status).toBe(2);
  expect(readFileSync(out, 'utf8')).toBe('my work');
});

test('a replay that cannot be saved is a failure', () => {
  const out = join(scratchFolder({ file: '' }), 'file', 'run.ricky');
  expect(ricky('solve', 'levels/stroll.txt', '--out', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('could not be saved'),
  });
});
