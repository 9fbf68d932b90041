import { type Command, OPPOSITE } from '../../game/command.ts';
import { addMove, type Move } from '../../game/formats/moves.ts';
import type { Route } from '../moves/commands.ts';
import { COMMANDS } from '../moves/commands.ts';
import type { SearchProblem } from '../solver.ts';

/** Plays a route in the real game, which alone can say that it wins, and returns the keys that were pressed. */
export function playRoute(problem: SearchProblem, route: Route): Move[] {
  const game = problem.newGame();
  const moves: Move[] = [];
  for (const [tick, index] of route.entries()) {
    const meant = COMMANDS[index] as Command;
    const command = game.stage.hero.effect === 'reversed' ? OPPOSITE[meant] : meant;
    game.step(command);
    addMove(moves, command);
    if (game.outcome !== (tick === route.length - 1 ? 'won' : 'playing')) {
      throw new Error(`The solver and the game disagree about tick ${tick + 1} of a route.`);
    }
  }
  return moves;
}
