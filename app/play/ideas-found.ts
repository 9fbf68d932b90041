import { assistsAfter } from '../game/assists.ts';
import { GameController, type GameSnapshot } from '../game/control/game-controller.ts';
import { commandsOf } from '../game/formats/moves.ts';
import type { IdeaId } from '../game/ideas/table.ts';
import { ideasAlreadySo, ideasInStep, ideasOfBits } from '../game/ideas/watch.ts';
import type { Played } from './retrace.ts';

/** The tick at which each idea first happens in the life that the moves end in, in order. Those already so are left out. */
export function ideasIn({ level, seed, moves, switches }: Played, from?: GameSnapshot): Map<IdeaId, number> {
  const firstTicks = new Map<IdeaId, number>();
  let seen = 0;
  const game: GameController = new GameController({
    levels: [level],
    seedFor: () => seed,
    assistsFor: (_, ticks) => [...assistsAfter(switches, ticks), 'endless-lives'],
    watchSteps: (step) => {
      const fresh = ideasInStep(level.grid, step) & ~seen;
      if (fresh === 0) return;
      for (const id of ideasOfBits(fresh)) firstTicks.set(id, game.stage.ticks);
      seen |= fresh;
    },
  });
  const atStart = ideasAlreadySo(game.stage);
  if (from) game.restore({ ...from, levelIndex: 0 });
  seen = ideasAlreadySo(game.stage);
  for (const command of commandsOf(moves)) {
    if (game.outcome === 'died') {
      firstTicks.clear();
      seen = atStart;
    }
    game.step(command);
  }
  return firstTicks;
}
