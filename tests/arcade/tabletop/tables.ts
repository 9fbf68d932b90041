import { setImmediate } from 'node:timers/promises';
import { proximity, proximitySetup } from '../../../app/arcade/proximity/proximity.ts';
import { DEFAULT_CONFIG_TEXT } from '../../../app/arcade/snakes/config-text.ts';
import { layoutFromConfig } from '../../../app/arcade/snakes/draw-layout.ts';
import { Manager } from '../../../app/arcade/tabletop/manager.ts';
import { headless } from '../../../app/arcade/tabletop/players.ts';

export const SMALL = { columns: 4, rows: 3, tiles: 'dealt' };

/** Lets every answer that is ready arrive. */
export const settle = () => setImmediate();

export function running(game, setup, surroundings = headless(game.strategy)) {
  const manager = new Manager(game, setup, surroundings);
  manager.resume();
  return manager;
}

export const smallProximity = (blue, red, seed = 1) => running(proximity, proximitySetup(blue, red, seed, SMALL));

export const snakesSetup = (whos, seed = 1) => ({
  seed,
  seats: whos.map((who, seat) => ({ name: ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'][seat], who })),
  options: layoutFromConfig(DEFAULT_CONFIG_TEXT, seed),
});

/** Makes the human's move, the `pick`th of the legal ones, and waits for the computers. */
export async function playAny(manager, pick = 0) {
  const moves = manager.game.referee.legalMoves(manager.position);
  const objection = manager.play(moves[pick % moves.length]);
  if (objection) throw new Error(objection);
  await settle();
}
