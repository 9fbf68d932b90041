import type { GameController } from '../game/control/game-controller.ts';
import { commandsOf, type Move } from '../game/formats/moves.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { Sprite } from './sprite.ts';

const DOT_SPACING_PX = 8;
/** A shorter pause is part of the running, and would only clutter the picture. */
const SHORTEST_WAIT_TICKS = TICKS_PER_SECOND / 6;

export interface Wait {
  readonly x: number;
  readonly y: number;
  readonly ticks: number;
}

/** A route as it is drawn: dots along the way, and the places where Ricky stands and waits. */
export interface Trail {
  readonly dots: readonly Sprite[];
  readonly waits: readonly Wait[];
}

/** Plays up to `limitTicks` of the moves into `game`, and marks where they take him. */
export function trailOf(game: GameController, moves: readonly Move[], limitTicks = Number.POSITIVE_INFINITY): Trail {
  const { hero } = game.stage;
  const dots: Sprite[] = [];
  const waits: Wait[] = [];
  let [ticks, stillTicks, pxSinceDot] = [0, 0, 0];
  for (const command of commandsOf(moves)) {
    // A wait is followed to its end, so that its label is never cut short.
    if (ticks++ >= limitTicks && stillTicks === 0) break;
    const { x, y } = hero;
    game.step(command);
    const movedPx = Math.abs(hero.x - x) + Math.abs(hero.y - y);
    if (movedPx > 0 && stillTicks >= SHORTEST_WAIT_TICKS) waits.push({ x, y, ticks: stillTicks });
    stillTicks = movedPx > 0 ? 0 : stillTicks + 1;
    pxSinceDot += movedPx;
    if (pxSinceDot >= DOT_SPACING_PX) dots.push({ picture: 'particles/route-dot', x: hero.x, y: hero.y });
    pxSinceDot %= DOT_SPACING_PX;
  }
  return { dots, waits };
}
