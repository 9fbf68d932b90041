import { EXPORTED_ID, type ExportedGame } from '../../app/game/exported-game.ts';

/** As `ricky export` wrote it into the page. */
export const game: ExportedGame = JSON.parse(document.getElementById(EXPORTED_ID)?.textContent ?? '');
