import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { positionAfter, STANDARD, startingPosition, sumsOf } from '../../app/arcade/proximity/position.ts';
import { writeGameFile } from '../../app/cli/tabletop/game-files.ts';
import { scratchFolder } from '../storage/scratch.ts';
import { ricky, rickyWith } from './ricky.ts';

const words = (text) => text.split(' ');
const typing = (cwd, input, command) => rickyWith({ cwd, input }, ...words(command));

test('proximity prints a line a game, whose moves give its score', () => {
  const { json, status } = ricky(...words('proximity --blue random --red easy --games 2 --seed 5 --json'));
  expect([status, json.map(({ seed }) => seed)]).toEqual([0, [5, 6]]);
  for (const { moves, score, winner, seed } of json) {
    expect([moves.length, winner]).toEqual([120, 'red']);
    expect(sumsOf(moves.reduce(positionAfter, startingPosition(STANDARD, seed)))).toEqual(score);
  }
});

test('a human plays, undoes, quits and continues in the terminal', () => {
  const cwd = scratchFolder();
  const { stdout } = typing(cwd, 'z9\nb2\nundo\nhint\na1\nquit\n', 'proximity --board 3x3 --red easy');
  expect(stdout).toMatch(/off the board.*on B2.*Hint: \d+ on.*on A1.*Saved as proximity-game.txt/s);

  const everyCell = 'a2 a3 b1 b2 b3 c1 c2 c3 '.replaceAll(' ', '\n');
  const [{ moves, winner }] = typing(cwd, everyCell, 'proximity --load proximity-game.txt --json').json;
  expect([moves.length, moves[0].slice(0, 2), winner]).toEqual([9, [0, 0], expect.stringMatching(/blue|red/)]);
});

test.each([
  [4294967294, 4294967295],
  [4294967295, 0],
])('a new game after seed %i is on seed %i', (seed, next) => {
  expect(typing(scratchFolder(), 'new\n', `proximity --seed ${seed} --json`).json).toMatchObject([{ seed: next }]);
});

test('correspondents exchange files, and a bad reply names its line', () => {
  const cwd = scratchFolder({ 'notes.txt': 'milk\n' });
  const first = typing(cwd, 'a1\nsend notes.txt\nsend out.txt\n', 'proximity --red correspondent --save mine.txt');
  expect(first.stdout).toMatch(/notes.txt:1:1: error: This is not a saved game, so it is left alone/);
  typing(cwd, 'b2\nsend back.txt\n', 'proximity --load out.txt');
  const { json, stderr } = typing(cwd, 'reply out.txt\nreply back.txt\n', 'proximity --load mine.txt --json');
  expect(stderr).toMatch(/out.txt:10:1: error: This has no new move/);
  expect([json[0].moves.length, json[0].winner]).toEqual([2, null]);
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('milk\n');
  expect(readdirSync(cwd)).toHaveLength(4);
});

test('the classic board is the same on every seed, and a saved game keeps its house rules', () => {
  const file = join(scratchFolder(), 'game.txt');
  const play = (more, ...rest) =>
    ricky(...words(`snakes --players A,B --auto --json --classic ${more}`), ...rest).json[0];
  const [plain, ruled] = [play('--seed 1'), play('--seed 2 --exact-finish --six-again --save', file)];
  expect([plain.squares.length, plain.houseRules]).toEqual([16, undefined]);
  expect(ruled).toMatchObject({ squares: plain.squares, houseRules: ['exact-finish', 'six-again'] });
  expect(ricky('snakes', '--load', file, '--json').json).toEqual([ruled]);
});

test('snakes gives the same game whether people or the computer roll', () => {
  const command = words('snakes --players Ann,李娜 --config snakes/game.config --seed 3 --json');
  const [game] = ricky(...command, '--auto').json;
  expect(game).toMatchObject({ columns: 5, rows: 8, winner: expect.stringMatching(/^(Ann|李娜)$/) });
  expect(game.squares.map(({ kind, number, to }) => `${kind} ${to > number}`).sort()).toEqual([
    ...Array(5).fill('ladder true'),
    ...Array(5).fill('snake false'),
  ]);
  expect(rickyWith({ input: '\n'.repeat(game.turns) }, ...command).json).toEqual([game]);
});

test('a name cannot steer the terminal', () => {
  const { stdout } = ricky('snakes', '--players', 'A\u001B[2J,B\u009B', '--auto');
  expect(stdout).toContain('A [2J');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test.each([
  ['proximity --red expert', 2, /human, random, easy, medium, hard/],
  ['proximity --board 2x2', 2, /from 3 to 18 columns/],
  ['proximity --load levels', 1, /^levels:1:1: error: This cannot be read/],
  ['snakes --players A,B --classic --config snakes/game.config', 2, /cannot be used with/],
  ['snakes --load game.txt --six-again', 2, /cannot be used with/],
  ['snakes --players Ann', 2, /from 2 to 6 players/],
  ['snakes --players Ann,Ann', 2, /Two players are called Ann/],
  ['snakes --players A,B --config none.config', 1, /^none.config:1:1: error: .*no such file/],
])('%s is refused', (command, status, message) => {
  expect(ricky(...words(command))).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});

test('a game too long to be read again is not written', () => {
  const file = join(scratchFolder(), 'game.txt');
  expect(() => writeGameFile(file, `ricky-board-game 1\n# ${'é'.repeat(2 ** 19)}`)).toThrow('over 1 MiB');
  expect(existsSync(file)).toBe(false);
});
