import type { Game, GameTypes, Setup } from './game.ts';
import { Manager } from './manager.ts';
import { headless, type PlayerServices } from './players.ts';

/** A whole game between computers. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  surroundings: PlayerServices<T> = headless(game.strategy),
): Promise<Manager<T>> {
  const manager = new Manager(game, setup, surroundings);
  return new Promise((resolve, reject) => {
    manager.subscribe({
      update({ status }, [event]) {
        if (event?.type === 'failed') reject(event.error);
        else if (status !== 'computer') resolve(manager);
      },
    });
    manager.resume();
  });
}
