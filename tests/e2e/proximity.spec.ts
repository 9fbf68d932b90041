import { sumsOf } from '../../app/arcade/proximity/position.ts';
import { proximity, proximitySetup } from '../../app/arcade/proximity/proximity.ts';
import { makeSavedGame } from '../../app/arcade/tabletop/saved-game.ts';
import { keptGame, openArcade, readClipboard, setClipboard, VERSION_1 } from './board-games.ts';
import { expect, test } from './game.ts';
import { plugInPad } from './pad.ts';

const kept = (machine) => keptGame(machine, proximity);
const status = (player) => player.page.getByRole('status');
const positionOf = ({ setup, moves }) => moves.reduce(proximity.after, proximity.start(setup));

async function continuing(machine, game) {
  const text = game.seats ? makeSavedGame(proximity, { setup: game, moves: [], played: 0 }) : game;
  const player = await openArcade(machine.store('board-games', { games: { proximity: text } }), 'Proximity');
  await player.choose('Continue');
  await player.screen('Proximity game').waitFor();
  return player;
}

async function clickCell(player, { columns, rows }, cell) {
  const [x, y] = [cell % columns, Math.floor(cell / columns)];
  const { width, height } = await player.button(/^Cell/).boundingBox();
  const position = { x: (width * (x + 0.5 + (y % 2) / 2)) / (columns + 0.5), y: (height * (y + 0.5)) / rows };
  await player.button(/^Cell/).click({ position });
}

test('a game against the computer is played to its end, with an undo and a quit on the way', async ({ machine }) => {
  let player = await openArcade(machine, 'Proximity');
  await player.choose('New game');
  for (const [choice, key, presses] of [
    [/^Red/, 'ArrowRight', 2],
    [/^Columns/, 'ArrowLeft', 8],
    [/^Rows/, 'ArrowLeft', 7],
  ]) {
    await player.button(choice).focus();
    await player.press(...Array(presses).fill(key));
  }
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Start');
  const playTurn = async (played) => {
    await player.phase('human').waitFor();
    const position = positionOf(kept(machine));
    await clickCell(player, position, position.cells.lastIndexOf(0));
    await expect.poll(() => kept(machine).played).toBe(played);
  };
  await expect.poll(() => kept(machine).setup?.seats[1].who).toBe('hard');
  await playTurn(2);
  await playTurn(4);
  await player.press('KeyZ');
  await expect.poll(() => kept(machine).played).toBe(2);
  await player.press('Escape');
  await player.choose('Save and leave');
  await player.quit();

  player = await openArcade(machine, 'Proximity');
  await player.choose('Continue', 'Redo');
  for (const played of [6, 8, 10, 12]) await playTurn(played);
  await player
    .dialog(/wins|draw/)
    .locator('[data-ready=true]')
    .waitFor();
  const [blue, red] = sumsOf(positionOf(kept(machine)));
  await expect(player.hud('blue')).toHaveText(String(blue));
  await expect(player.hud('red')).toHaveText(String(red));
  const finishes = [blue, red].map((sum) => new RegExp(`^${sum} on \\d+ tiles$`));
  await expect(player.dialog(/wins|draw/).locator('dd')).toHaveText(finishes);
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Leave');
  await player.button('Last game').waitFor();
});

test('a version 1 game continues, with a preview, a hint, its history and a replay', async ({ machine }) => {
  const player = await continuing(machine, VERSION_1.proximity);
  await expect(player.hud('blue')).toHaveText('22');
  await expect(status(player)).toHaveText('Blue to play: 7 on F5, takes 1, raises 2');
  expect(await player.accessFaults()).toEqual([]);

  const seen = proximity.strategy.see(positionOf({ ...kept(machine), moves: kept(machine).moves.slice(0, 4) }));
  const [cell] = proximity.notation.writeMove(proximity.strategy.choose('hard', seen)).split(' ');
  await player.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'KeyH');
  await expect(status(player)).toContainText(`7 on ${cell}`);

  await player.choose(/Blue 5 on\sF4/);
  await expect(status(player)).toHaveText('After move 1');
  await expect(player.hud('blue')).toHaveText('5');
  await player.choose('Latest move', 'Menu', 'Replay');
  await expect(status(player)).toContainText('Replay');
  await player.phase('human').waitFor();
  expect(kept(machine).played).toBe(6);
});

test('chosen tiles are played from a gamepad alone', async ({ machine }) => {
  const player = await continuing(
    machine,
    proximitySetup('human', 'human', 1, { columns: 3, rows: 3, tiles: 'chosen' }),
  );
  const pad = await plugInPad(player);
  await pad.tap('left', 'a', 'right', 'right', 'a');
  await expect.poll(() => kept(machine).moves).toEqual([[0, 1, 11]]);
  await pad.tap('x');
  await expect.poll(() => kept(machine).played).toBe(0);
  await pad.tap('start');
  await player.dialog('Paused').waitFor();
});

test('computers pause when the window is left, and a human can take a side over', async ({ machine }) => {
  const player = await continuing(machine, proximitySetup('hard', 'hard', 1));
  await expect.poll(() => kept(machine).played).toBeGreaterThan(0);
  await player.setFocus(false);
  await player.dialog('Paused').waitFor();
  await player.setFocus(true);
  await player.choose('Players');
  await player.button(/^Blue Hard/).focus();
  await player.press(...Array(4).fill('ArrowLeft'));
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Done');
  await player.phase('human').waitFor();
  await expect(status(player)).toContainText('Blue to play');
});

test("a correspondent's reply is taken only if it is legal", async ({ machine }) => {
  const player = await continuing(machine, proximitySetup('human', 'correspondent', 1));
  await player.press('Enter');
  await player.choose('Copy game', 'OK');
  const letter = await readClipboard(player);
  expect(letter).toContain('player 2: human, Red');

  await setClipboard(player, letter.replace(/^end/m, '2. F5\nend'));
  await player.choose('Paste reply');
  await player.text('Line 10: Move 2 is illegal. F5 already has a tile.').waitFor();
  await player.choose('OK');
  await player.pickFile(machine.write('reply.txt', letter.replace(/^end/m, '2. G5\nend')));
  await player.choose('Open reply');
  await expect(player.hud('red')).toHaveText('12');
});

test('a damaged game names its line, and leaves the present one as it was', async ({ machine }) => {
  const player = await continuing(machine, VERSION_1.proximity);
  await setClipboard(player, VERSION_1.proximity.replace('G4 10', 'G4 20'));
  await player.choose('Menu', 'Save or open', 'Paste a game');
  await player.text('Line 11: Move 3 is illegal.').waitFor();
  await player.choose('OK', 'Done');
  await expect(player.hud('blue')).toHaveText('22');
  expect(machine.kept('board-games', 'proximity').text).toBe(VERSION_1.proximity);
});

test('the last move of a game by mail is kept until it has been sent', async ({ machine }) => {
  const setup = proximitySetup('human', 'correspondent', 1, { columns: 3, rows: 3, tiles: 'dealt' });
  const moves = [];
  const playAgain = async () => {
    await player.choose('Play again');
    await player.dialog('New game').getByRole('button', { name: 'Start' }).click();
  };
  while (moves.length < 8) moves.push(proximity.referee.legalMoves(positionOf({ setup, moves }))[0]);
  let player = await continuing(machine, makeSavedGame(proximity, { setup, moves, played: 8 }));
  await clickCell(player, setup.options, 8);
  await player.page.locator('[data-ready=true]').waitFor();
  await playAgain();
  await expect(player.dialog('Give up your game?')).toContainText('You have not sent your last move');
  await player.choose('Keep it');
  await player.quit();

  player = await openArcade(machine, 'Proximity');
  await player.choose('New game', 'Start', 'Keep it', 'Cancel', 'Last game', 'Undo');
  await clickCell(player, setup.options, 8);
  await player.page.locator('[data-ready=true]').waitFor();
  await player.choose('Send the result');
  await player.dialog('Send the result').getByRole('button', { name: 'Copy game' }).click();
  await player.choose('OK');
  expect(await readClipboard(player)).toMatch(/^9\. C3/m);
  await playAgain();
  await expect.poll(() => kept(machine).played).toBe(0);
});

test('a pasted text that holds two games, neither of them quoted, asks which', async ({ machine }) => {
  const rematch = makeSavedGame(proximity, { setup: proximitySetup('human', 'human', 77), moves: [], played: 0 });
  const player = await openArcade(machine, 'Proximity');
  await setClipboard(player, `${rematch}\n-----Original Message-----\n${VERSION_1.proximity}`);
  await player.choose('Paste a game', '0 moves');
  await expect.poll(() => kept(machine).setup?.seed).toBe(77);
});
