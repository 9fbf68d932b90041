import { parseSavedGame } from '../../app/arcade/tabletop/saved-game.ts';
import { fixtureText } from '../support/boards.ts';

export const VERSION_1 = JSON.parse(fixtureText('profile/version-1/board-games.json')).games;

/** Starts the app, and goes to a board game's menu. */
export async function openArcade(machine, title) {
  const player = await machine.start();
  await player.choose('Arcade', title);
  await player.button('How to play').waitFor();
  return player;
}

/** The game that is on the disk. */
export const keptGame = (machine, game) => parseSavedGame(game, machine.kept('board-games', game.id)?.text ?? '');

export const setClipboard = ({ app }, text) => app.evaluate(({ clipboard }, each) => clipboard.writeText(each), text);
export const readClipboard = ({ app }) => app.evaluate(({ clipboard }) => clipboard.readText());
