import { Autopilot } from '../../../app/arcade/roll/autopilot.ts';
import { parseRollMoves, playRollMoves } from '../../../app/arcade/roll/moves.ts';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';

export function play(moves, game = new RollGame(1)) {
  return playRollMoves(game, parseRollMoves(moves).moves);
}

export function platformsOf(game, fromX = -Infinity, toX = Infinity) {
  return game.objectsBetween(fromX, toX).filter(({ kind }) => kind === 'platform');
}

/** Lets the autopilot play until something is so. */
export function flyUntil(game, isThere) {
  const pilot = new Autopilot(game);
  while (!isThere(game.summary)) {
    if (game.isOver) throw new Error(`The autopilot fell after platform ${game.summary.distance}.`);
    game.tick(pilot.nextCommand());
  }
  return game;
}

/** The events from now on. */
export function eventsOf(game) {
  const heard = [];
  game.subscribe({ update: (_, events) => heard.push(...events) });
  return heard;
}
