import { GameController } from '../../app/game/control/game-controller.ts';
import { challengeText } from '../../app/play/challenge.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';

export const runWith = (how) => ({ name: 'Ann', mode: 'time-trial', isHelped: false, seed: 1, switches: [], ...how });

export const challengeCode = (level, how) =>
  makeShareCode({ kind: 'challenge', text: challengeText({ level, number: 1 }), run: runWith(how) }).code;

/** The moves that win a level whose door is straight ahead. */
export function walkToDoor(level) {
  const game = GameController.forLevel(level, 1);
  while (game.outcome === 'playing' && game.stage.ticks < 1000) game.step('right');
  return `R${game.stage.ticks}`;
}
