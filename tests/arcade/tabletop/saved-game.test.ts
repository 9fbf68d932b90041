import { describe, expect, test } from 'vitest';
import { sumsOf } from '../../../app/arcade/proximity/position.ts';
import { proximity } from '../../../app/arcade/proximity/proximity.ts';
import { snakes } from '../../../app/arcade/snakes/snakes.ts';
import { parseSavedGame, parseSavedGames } from '../../../app/arcade/tabletop/saved-game.ts';
import { tidyName } from '../../../app/arcade/tabletop/seats.ts';
import { fixtureText } from '../../support/boards.ts';
import { running, smallProximity, snakesSetup } from './tables.ts';

const { games } = JSON.parse(fixtureText('profile/version-1/board-games.json'));
const managers = {
  proximity: () => smallProximity('human', 'human'),
  snakes: () => running(snakes, snakesSetup(['human', 'human'], 9)),
};

function opened(id, text = games[id]) {
  const manager = managers[id]();
  expect(manager.load(text)).toBeUndefined();
  return manager;
}

test('a version 1 game of Proximity opens, with its moves to redo', () => {
  const manager = opened('proximity');
  expect([sumsOf(manager.position), manager.history.played, manager.history.moves.length]).toEqual([[22, 4], 4, 6]);
  expect(manager.toText()).toBe(games.proximity);
});

test('a version 1 game of Snakes & Ladders opens', () => {
  const manager = opened('snakes');
  expect(manager.position.pawns.map(({ square }) => square)).toEqual([7, 83, 10]);
  expect(manager.toText()).toBe(games.snakes);
});

describe.each(['proximity', 'snakes'])('a game of %s is the same', (id) => {
  const quote = (text) => text.replace(/^/gm, '> ');
  test.each([
    ['with Windows line ends and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['double-spaced and indented', (text) => text.replaceAll('\n', '\n\n\t')],
    ['with no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
    ['with its words in capitals', (text) => text.replace(/^[^,\n]*/gm, (words) => words.toUpperCase())],
    ['inside a letter', (text) => `Dear Ann,\n1. Your move!\n\n${text}\nLove, Bob\n`],
    ['quoted', quote],
    ['below a quote of an earlier state', (text) => `${quote(text.replace(/^3\.[\s\S]*end/m, 'end'))}\n${text}`],
  ])('%s', (_, change) => expect(opened(id, change(games[id])).toText()).toBe(games[id]));
});

test.each([
  ['proximity', /[\s\S]*/, '', 1, /not a saved game/],
  ['proximity', 'game 1', 'game 2', 1, /newer/],
  ['proximity', /\n4\.[\s\S]*/, '', 11, /cut off/],
  ['proximity', 'game: proximity', 'game: snakes', 2, /a game of "snakes"/],
  ['proximity', 'seed: 1', 'seed: 4294967296', 3, /from 0 to 4294967295/],
  ['proximity', 'seed: 1\n', '', 8, /"seed: …" is missing/],
  ['proximity', 'easy,', 'expert,', 5, /"expert" cannot play/],
  ['proximity', 'easy, Red', 'easy, Blue', 5, /Two players are called Blue/],
  ['proximity', 'easy, Red', `easy, ${'R'.repeat(41)}`, 5, /at most 40 characters/],
  ['proximity', 'board:', 'player 3: human, Green\nboard:', 6, /at most 2 players/],
  ['proximity', '12 by 10', '9999999 by 10', 6, /from 3 to 18 columns/],
  ['proximity', 'dealt', 'stolen', 7, /"dealt" or "chosen"/],
  ['proximity', 'tiles:', 'tyles:', 7, /"tyles" is no part/],
  ['proximity', 'G5 7', 'F4 7', 10, /Move 2 is illegal. F4 already has a tile/],
  ['proximity', 'G5 7', 'G5 20', 10, /The tile to play is 7/],
  ['proximity', 'G5 7', 'M5 7', 10, /off the board/],
  ['proximity', 'G5 7', '\u001B[2J', 10, /"\uFFFD\[2J" is not a move/],
  ['proximity', /2\. G5.*\n/, '', 10, /Move 2 belongs here/],
  ['proximity', 'end\n', 'end\n7. A1\n', 17, /above "end"/],
  ['proximity', 'end\n', `end\n${' '.repeat(2 ** 20)}`, 1, /over 1 MiB/],
  ['proximity', /^/, '{\\rtf1 ', 1, /not plain text/],
  ['proximity', 'seed', '\u001B[1mseed', 3, /colour codes/],
  ['snakes', '1. roll 3', '1. roll 6', 25, /The die did not show 6/],
  ['snakes', 'ladder to 77', 'ladder to 100', 8, /never the last/],
  ['snakes', 'ladder to 77', 'ladder to 12', 8, /plain square ahead/],
  ['snakes', 'snake to 10', 'snake to 13', 9, /plain square behind/],
  ['snakes', 'square 5:', 'square 1:', 8, /from 2 to 99/],
  ['snakes', 'square 5:', 'square 12:', 8, /given twice/],
  [
    'snakes',
    /^square 5:/m,
    `${[90, 91, 92, 93, 94, 95].map((n) => `square ${n}: snake to 1\n`).join('')}$&`,
    13,
    /six/,
  ],
])('a fault in %s names its line and leaves the present game as it was (%#)', (id, from, to, line, message) => {
  const manager = managers[id]();
  const before = manager.toText();
  expect(manager.load(games[id].replace(from, to))).toEqual({ line, message: expect.stringMatching(message) });
  expect([manager.toText(), manager.status]).toEqual([before, 'human']);
});

describe('a rematch, in a mail with the finished game', () => {
  const rematch = smallProximity('human', 'human', 77).toText();

  test('is the one that is quoted less', () => {
    const quoted = games.proximity.replace(/^/gm, '> ');
    for (const mail of [`${rematch}\n${quoted}`, `${quoted}\n${rematch}`.replace(/^/gm, '>')]) {
      expect(opened('proximity', mail).toText()).toBe(rematch);
    }
  });

  test('is a choice where neither is quoted, and a refusal where nobody can choose', () => {
    const mail = `${rematch}\n-----Original Message-----\n${games.proximity}`;
    expect(parseSavedGames(proximity, mail).map(({ setup }) => setup.seed)).toEqual([77, 1]);
    expect(managers.proximity().load(mail)).toEqual({ line: 12, message: expect.stringContaining('A second game') });
  });

  test('is no choice against an earlier state of itself', () => {
    const earlier = games.proximity.replace(/^3\.[\s\S]*end/m, 'end').replace('human', 'correspondent');
    expect(opened('proximity', `${earlier}\n${games.proximity}`).toText()).toBe(games.proximity);
  });
});

test('a game that is kept in the profile opens however long it has grown', () => {
  const long = games.snakes.replace('end', `${'# A long game\n'.repeat(2 ** 17)}end`);
  expect(parseSavedGame(snakes, long).problem.message).toContain('over 1 MiB');
  expect(parseSavedGame(snakes, long, Infinity).played).toBe(parseSavedGame(snakes, games.snakes).played);
});

test('a name keeps its script, and loses what could steer a terminal or forge a line', () => {
  for (const name of ['李娜', 'مريم', 'Zoë', '👩‍👩‍👧', '<b>#1</b>']) expect(tidyName(name)).toBe(name);
  expect(tidyName(' Ann\u001B[2J\nend\u202E ')).toBe('Ann [2J end');
});
