import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { scratchFolder } from '../storage/scratch.ts';
import { board, fixturePath, seedWith } from '../support/boards.ts';
import { ricky } from './ricky.ts';

test.each([
  ['stroll', 'R200', { outcome: 'won', ticks: 77, score: 4958, x: 154, y: 360, hasKey: true, effect: null }],
  ['stroll', 'R10 G1 R200', { outcome: 'died', ticks: 11, x: 20, lives: 2 }],
])('%s with %s stops at the door or where the first life is lost', (name, moves, result) => {
  expect(ricky('play', `levels/${name}.txt`, '--moves', moves, '--json')).toMatchObject({ status: 0, json: [result] });
});

test('--seed decides a pickup, and warnings stay out of the JSON', () => {
  const level = board('X?.KD#', '-----');
  const file = join(scratchFolder({ 'level.txt': makeLevel(level) }), 'level.txt');
  expect(ricky('play', file, '--moves', 'R5', '--seed', `${seedWith(level, 'reversed')}`, '--json')).toMatchObject({
    json: [{ outcome: 'playing', effect: 'reversed' }],
    stderr: expect.stringContaining('level.txt:19:6: warning'),
  });
});

test('a replay is played whole', () => {
  expect(ricky('play', 'replays/version-1.ricky')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^won after 794 ticks .*score 14811/),
  });
});

test.each([
  ['run.ricky', 'ricky-replay 1\nlives 3\n', 'replay-cut-off'],
  ['level.txt', '', 'empty-file'],
])('a bad %s gives its problem and status 1', (name, text, code) => {
  const file = join(scratchFolder({ [name]: text }), name);
  expect(ricky('play', file, '--json')).toMatchObject({ status: 1, json: [{ file, problems: [{ code }] }] });
});

test('it says where the robot is, in a level that has one', () => {
  const { json } = ricky('play', fixturePath('rules-3/stepping-stone.txt'), '--moves', 'R20', '--json');
  expect(json[0].robot).toEqual({ column: 10, row: 10 });
});
