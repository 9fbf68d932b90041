import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { levelText, scratchLibrary } from '../storage/scratch-library.ts';
import { fixtureText } from '../support/boards.ts';
import { keepFile } from '../support/keep-file.ts';

const CONFIG = fixtureText('snakes/game.config');
const GAMES = JSON.parse(fixtureText('profile/version-1/board-games.json')).games;

async function drop(fileName, text) {
  const { library, contents } = scratchLibrary();
  return { opened: await keepFile(library, fileName, strToU8(text)), library, written: Object.keys(contents()) };
}

test('a file of several levels becomes a pack of them all', async () => {
  const { opened, library } = await drop('two-levels.txt', fixtureText('faults/two-levels.txt'));
  expect(library.readPack(opened.packId)).toMatchObject({
    name: 'two-levels',
    files: ['First', 'Second'].map((name) => ({ level: { name }, problems: [] })),
  });
});

test.each([
  ['game.config', CONFIG, 'snakes', 'setup'],
  ['my board.txt', CONFIG, 'snakes', 'setup'],
  ['snakes-game.txt', GAMES.snakes, 'snakes', 'saved-game'],
  ['mail.txt', `Your move!\n${GAMES.proximity.replace(/^/gm, '> ')}`, 'proximity', 'saved-game'],
])('%s is opened as what it is, and nothing is written', async (fileName, text, gameId, kind) => {
  const { opened, written } = await drop(fileName, text);
  expect([opened, written]).toEqual([{ arcade: { gameId, kind, text }, notices: [] }, []]);
});

test.each([
  ['game.config', CONFIG.replace('5 by 8', '5 by 80'), /^game.config, line 1: .*30/],
  ['game.txt', GAMES.snakes.replace(/end\s*$/, ''), /^game.txt, line \d+: .*end/],
])('a faulty %s gets its own message', async (fileName, text, message) => {
  expect((await drop(fileName, text)).opened).toEqual({ notices: [expect.stringMatching(message)] });
});

test('a level whose notes quote a setting is a level', async () => {
  expect((await drop('a.txt', `${levelText('Mine')}game grid size: 20 by 20\n`)).opened.level).toBeDefined();
});

test('a read-me with rules and dots in it is passed over', () => {
  const { packIn } = scratchLibrary({
    'A/level1.txt': levelText('One'),
    'A/README.txt': 'Caves\n-----\n\nv1.0\n...\n',
  });
  expect(packIn('A').files.map(({ fileName }) => fileName)).toEqual(['level1.txt']);
});
