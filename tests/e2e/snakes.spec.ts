import { readFileSync } from 'node:fs';
import { CLASSIC_BOARD } from '../../app/arcade/snakes/classic.ts';
import { snakes } from '../../app/arcade/snakes/snakes.ts';
import { fixtureText } from '../support/boards.ts';
import { keptGame, openArcade, VERSION_1 } from './board-games.ts';
import { expect, test } from './game.ts';

const CONFIG = fixtureText('snakes/game.config');
const kept = (machine) => keptGame(machine, snakes);
const squares = (player) => player.page.locator('[data-hud^=square]').allTextContents();

/** Enter rolls, and Enter again skips to the end of the turn. */
async function takeTurn(player) {
  await player.press('Enter');
  await player.phase('moving').waitFor();
  await player.press('Enter');
}

test('named players play to the end, with an undo and a quit on the way', async ({ machine }) => {
  machine.write('documents/game.config', CONFIG.replace('5 by 8', '8 by 8').replace('= 10', '= 2'));
  let player = await openArcade(machine, 'Snakes');
  await player.choose('New game');
  await player.page.getByLabel('Name of player 1').fill('<b>李娜</b>');
  await player.page.getByLabel('Name of player 2').fill('مريم');
  await player.button(/^Player 2/).press('ArrowLeft');
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Start');
  await player.text('The order of play').waitFor({ timeout: 30_000 });
  expect(await player.accessFaults()).toEqual([]);
  await player.phase('human').waitFor();

  await takeTurn(player);
  const afterOne = await squares(player);
  await takeTurn(player);
  const afterTwo = await squares(player);
  await player.press('KeyZ');
  await expect.poll(() => squares(player)).toEqual(afterOne);
  await player.press('Escape');
  await player.choose('Save and leave');
  await player.quit();

  player = await openArcade(machine, 'Snakes');
  await player.choose('Continue');
  await expect.poll(() => squares(player)).toEqual(afterOne);
  await takeTurn(player);
  await expect.poll(() => squares(player)).toEqual(afterTwo);
  while (!(await squares(player)).includes('64')) await takeTurn(player);

  await player.dialog(/wins/).locator('[data-ready=true]').waitFor();
  await expect(player.dialog(/wins/)).toContainText('<b>李娜</b>');
  const finishes = (await squares(player)).toSorted((a, b) => b - a).map((square) => `square ${square}`);
  await expect(player.dialog(/wins/).locator('dd')).toHaveText(finishes);
  await expect(player.page.locator('.entry').last()).toContainText('wins');
  expect(await player.accessFaults()).toEqual([]);
});

test('a version 1 game continues, its pawns move a square at a time, and the computer rolls', async ({ machine }) => {
  const player = await openArcade(machine.store('board-games', { games: VERSION_1 }), 'Snakes');
  await player.choose('Continue');
  await expect.poll(() => squares(player)).toEqual(['7', '10', '83']);
  await player.press('KeyH');
  await player.text('Hint: snake on 5').waitFor();

  await player.takeTheClock();
  await player.press('Enter');
  const visited = new Set();
  for (let tick = 0; tick < 90; tick += 3) {
    visited.add((await squares(player))[0]);
    await player.frames(3);
  }
  expect([...visited]).toEqual(['7', '8', '9']);
  await player.frames(60);
  await takeTurn(player);
  await expect.poll(() => kept(machine).played).toBe(12);
});

test('a fault in game.config is named, and the dialog edits the file once it is mended', async ({ machine }) => {
  machine.write('documents/game.config', CONFIG.replace('snake squares', 'snak squares'));
  const player = await openArcade(machine, 'Snakes');
  await player.choose('New game');
  await player.text(/game.config, line 4: .*Did you mean "snake squares percentage"/).waitFor();
  await player.choose('Start');
  expect(machine.has('data/profile/board-games.json')).toBe(false);

  machine.write('documents/game.config', Buffer.from(`\uFEFF# Ours\n${CONFIG}`, 'utf16le'));
  await player.setFocus(false);
  await player.setFocus(true);
  await player.text('5 ladders, 0 reshuffles, 5 snakes').waitFor();
  await player.choose(/^Columns/, 'Start');
  await expect.poll(() => kept(machine).setup?.options.last).toBe(48);
  expect(machine.read('documents/game.config')).toBe(`# Ours\n${CONFIG.replace('5 by 8', '6 by 8')}`);
});

test('the first game writes the default game.config, and a game in progress is not dropped unasked', async ({
  machine,
}) => {
  const player = await openArcade(machine.store('board-games', { games: VERSION_1 }), 'Snakes');
  await player.choose('New game', 'Start', 'Keep it');
  expect(machine.kept('board-games', 'snakes').text).toBe(VERSION_1.snakes);
  expect(machine.has('documents/game.config')).toBe(false);
  await player.choose('Start', 'Give it up');
  await expect.poll(() => kept(machine).played).toBe(0);
  expect(machine.read('documents/game.config')).toContain('game grid size = 10 by 10');
});

test('a game.config that is not UTF-8 gets a warning, and is not written over unasked', async ({ machine }) => {
  const bytes = Buffer.from(`# Zoë's board\n${CONFIG}`, 'latin1');
  const file = machine.write('documents/game.config', bytes);
  const player = await openArcade(machine, 'Snakes');
  await player.choose('New game');
  await player.text('This file is not UTF-8').waitFor();
  await player.choose(/^Columns/, 'Start', 'Leave it as it is');
  await expect.poll(() => kept(machine).setup?.options.last).toBe(48);
  expect(readFileSync(file)).toEqual(bytes);
});

test('dropped files open in their game, and the classic board takes house rules', async ({ machine }) => {
  const player = await machine.start();
  await player.button('Arcade').waitFor();
  await player.drop('game.config', CONFIG);
  await player.text('5 ladders').waitFor();
  await player.button(/^Player 2/).press('ArrowLeft');
  await player.choose(/^Exact finish/, /^Board/, 'Start');
  await player.page.getByLabel('The board, of 100 squares').waitFor();
  await expect.poll(() => kept(machine).setup?.options.houseRules).toEqual(['exact-finish']);
  expect(kept(machine).setup.options.squares).toEqual(CLASSIC_BOARD.squares);

  await player.drop('from Ann.txt', VERSION_1.snakes);
  await expect.poll(() => squares(player)).toEqual(['7', '10', '83']);
});
