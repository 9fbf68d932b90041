import { commandsOf, type Move } from '../formats/moves.ts';
import type { GameController } from './game-controller.ts';

/** Plays the moves up to the door or the first lost life. */
export function playMoves(game: GameController, moves: readonly Move[]): GameController {
  for (const command of commandsOf(moves)) {
    game.step(command);
    if (game.outcome !== 'playing') break;
  }
  return game;
}
